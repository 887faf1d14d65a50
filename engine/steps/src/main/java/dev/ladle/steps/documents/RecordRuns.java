package dev.ladle.steps.documents;

import java.io.IOException;

/** How the records that follow one another at some place in a document are cut into runs, and read apart from it. */
public interface RecordRuns {
    /** Guesses the last place between two records, in bytes that start at such a place; 0 if there is none. */
    int guessEnd(byte[] bytes, int length);

    /**
     * Reads a run, on any thread. It must fail, or answer false, unless the document's own parser would find the same
     * rows in these bytes and then stand where it stands now: between two records of the same parent.
     */
    boolean read(byte[] bytes, int length, RowValues rows) throws IOException;

    /** Ends a row that {@link #read} found. It is called in order, on the document's thread. */
    default void endRow(RowValues rows) {
        rows.endRow();
    }
}
