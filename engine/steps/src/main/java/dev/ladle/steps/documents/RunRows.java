package dev.ladle.steps.documents;

/** The rows of a run of records that another core reads. */
final class RunRows extends RowValues {
    /** With room for about as much as the other rows hold. */
    RunRows(RowValues like) {
        super(like.pathFields, like.context);
        cells = like.newCells();
        clearRow();
    }

    @Override
    public void endRow() {
        size++;
        if ((long) size * cells.length > RecordRuns.MOST_CELLS || bytes() > MOST_BATCH_BYTES) {
            throw new IllegalStateException("The rows of a run take too much room.");
        }
        clearRow();
    }
}
