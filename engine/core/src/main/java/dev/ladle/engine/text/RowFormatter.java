package dev.ladle.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Arrays;
import java.util.List;

/** Turns batches into the lines of a file. Safe to use from several threads. */
public record RowFormatter(List<CellFormat> cells, RecordJoiner joiner, Charset charset) {
    private static final int MOST_PADDING_BYTES = 8 << 20;

    /** How many rows to format at once, since padding can make a batch many times its size. */
    public int mostRows() {
        long width = 1 + cells.stream().mapToLong(CellFormat::width).sum();
        return (int) Math.max(1, MOST_PADDING_BYTES / width);
    }

    /** A value that cannot be formatted, or that the file's encoding cannot hold, is added to {@code errors}. */
    public Lines format(Batch rows, RowErrors errors) {
        TextColumn[] columns = new TextColumn[cells.size()];
        Arrays.setAll(columns, i -> cells.get(i).format(rows, errors));
        Lines lines = joiner.join(columns, rows.size());
        if (!charset.contains(UTF_8)) {
            CharsetEncoder encoder = charset.newEncoder();
            // Encoders are several times as fast on a buffer with an array as on a String.
            if (!encoder.canEncode(UTF_8.decode(ByteBuffer.wrap(lines.data(), 0, lines.offsets()[lines.size()])))) {
                for (int i = 0; i < columns.length; i++) {
                    rejectUnwritable(columns[i], cells.get(i).field().name(), encoder, errors);
                }
            }
        }
        return lines;
    }

    private void rejectUnwritable(TextColumn text, String field, CharsetEncoder encoder, RowErrors errors) {
        for (int row = 0; row < text.size(); row++) {
            if (!encoder.canEncode(text.string(row))) {
                errors.add(row, field, RowErrors.quote(text.string(row)) + " " + Encodings.notWritable(charset));
            }
        }
    }
}
