package dev.ladle.engine.text;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.value.TextColumn;
import java.nio.charset.StandardCharsets;

/** Points out the first record of a file that holds only separators and spaces, as spreadsheets leave below a table. */
public final class BlankRecords {
    private final boolean[] fillers = new boolean[256];
    private final Log log;
    private boolean found;

    public BlankRecords(String separator, Log log) {
        for (byte filler : (separator + " \t").getBytes(StandardCharsets.UTF_8)) {
            fillers[filler & 0xFF] = true;
        }
        this.log = log;
    }

    /** Call it before the block is split. */
    public void lookIn(RecordBlock block) {
        TextColumn records = block.records();
        byte[] data = records.data();
        int[] starts = records.starts();
        int[] ends = records.ends();
        for (int row = 0; row < records.size() && !found; row++) {
            if (isBlank(data, starts[row], ends[row])) {
                found = true;
                log.basic(block.place(row)
                        + " holds only separators or spaces. Each such line gives a row with no values.");
            }
        }
    }

    private boolean isBlank(byte[] data, int from, int to) {
        int at = from;
        while (at < to && fillers[data[at] & 0xFF]) {
            at++;
        }
        return at == to && from < to;
    }
}
