package dev.ladle.engine.text;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.value.TextColumn;
import java.util.List;

/** Points out records that are read as rows, though they look like what people leave in and below a table. */
public final class OddRecords {
    private static final int LONGEST_FOOTER = 10_000;

    private final DelimitedTable table;
    private final Fillers fillers;
    private final FieldSplitter splitter;
    private final Log log;
    private boolean sawBlank;
    private String lastPlace = "";
    private List<String> last = List.of();

    public OddRecords(DelimitedTable table, Log log) {
        this.table = table;
        fillers = new Fillers(table.dialect().separator() + " \t");
        splitter = new FieldSplitter(table.dialect());
        this.log = log;
    }

    /** Call it before the block is split. */
    public void lookIn(RecordBlock block) {
        TextColumn records = block.records();
        byte[] data = records.data();
        int[] starts = records.starts();
        int[] ends = records.ends();
        for (int row = 0; row < records.size() && !sawBlank; row++) {
            if (fillers.fillLine(data, starts[row], ends[row])) {
                sawBlank = true;
                log.minimal(block.place(row)
                        + " holds only separators or spaces. Each such line gives a row with no values.");
            }
        }
        int row = records.size() - 1;
        lastPlace = block.place(row);
        last = records.length(row) > LONGEST_FOOTER ? List.of() : splitter.fieldsOf(records, row);
    }

    /** Call it once the last block of the file has been looked in. */
    public void lookAtEnd() {
        if (!table.dialect().separator().isEmpty()) {
            Footers.pointOut(lastPlace, last, table.cells(), log);
        }
    }
}
