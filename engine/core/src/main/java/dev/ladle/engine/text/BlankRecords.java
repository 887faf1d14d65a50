package dev.ladle.engine.text;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.value.TextColumn;

/** Points out the first record of a file that holds only separators and spaces, as spreadsheets leave below a table. */
public final class BlankRecords {
    private final Fillers fillers;
    private final Log log;
    private boolean found;

    public BlankRecords(String separator, Log log) {
        fillers = new Fillers(separator + " \t");
        this.log = log;
    }

    /** Call it before the block is split. */
    public void lookIn(RecordBlock block) {
        TextColumn records = block.records();
        byte[] data = records.data();
        int[] starts = records.starts();
        int[] ends = records.ends();
        for (int row = 0; row < records.size() && !found; row++) {
            if (fillers.fillLine(data, starts[row], ends[row])) {
                found = true;
                log.basic(block.place(row)
                        + " holds only separators or spaces. Each such line gives a row with no values.");
            }
        }
    }
}
