package dev.ladle.steps.input;

import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.DelimitedTable;
import dev.ladle.engine.text.RecordReader;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.List;

/** A stretch of a delimited file, with what the file's header showed. */
record TablePart(Stretch stretch, DelimitedTable table) implements Serializable {

    /** Reads on from the table's first row to the end. */
    static List<TablePart> cut(
            RecordReader reader, DelimitedTable table, Charset charset, long bytes, StepContext context)
            throws IOException {
        return Stretch.cut(reader, charset, bytes, context).stream()
                .map(stretch -> new TablePart(stretch, table))
                .toList();
    }

    /** Has a new reader give only these records. */
    void confine(RecordReader reader) throws IOException {
        reader.switchTo(table.dialect());
        stretch.confine(reader);
    }
}
