package dev.ladle.engine.export;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.text.Dialect;
import dev.ladle.engine.text.Lines;
import dev.ladle.engine.text.Quoting;
import dev.ladle.engine.text.RecordJoiner;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Rows as UTF-8 CSV with a header, for other programs: values are plain text, so that no mask rounds them. */
public final class RowsCsv {
    private RowsCsv() {}

    public static void write(OutputStream out, Schema schema, Iterable<Batch> batches, Conversions conversions)
            throws IOException {
        RecordJoiner joiner =
                new RecordJoiner(new Dialect(",", "\""), "\n", Collections.nCopies(schema.size(), Quoting.WHEN_NEEDED));
        write(out, joiner.join(schema.names().stream().map(TextColumn::of).toArray(TextColumn[]::new), 1));
        List<Converter> texts =
                schema.fields().stream().map(conversions::plainText).toList();
        for (Batch rows : batches) {
            RowErrors errors = new RowErrors();
            TextColumn[] columns = new TextColumn[schema.size()];
            Arrays.setAll(columns, i -> texts.get(i).convert(rows.column(i, errors), errors));
            errors.throwFirst(rows);
            write(out, joiner.join(columns, rows.size()));
        }
    }

    private static void write(OutputStream out, Lines lines) throws IOException {
        out.write(lines.data(), 0, lines.offsets()[lines.size()]);
    }
}
