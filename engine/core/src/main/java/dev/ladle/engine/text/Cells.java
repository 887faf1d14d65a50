package dev.ladle.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Shapes a column of text for its place in a file. Widths are in characters. */
final class Cells {
    private Cells() {}

    static TextColumn padded(TextColumn text, int width, boolean cutLonger, boolean padNulls) {
        byte[] data = text.data();
        byte[] padded = new byte[Math.toIntExact(text.totalLength() + (long) width * text.size())];
        Arrays.fill(padded, (byte) ' ');
        int[] starts = new int[text.size()];
        int[] ends = new int[text.size()];
        int at = 0;
        for (int row = 0; row < text.size(); row++) {
            starts[row] = at;
            if (padNulls || !text.isNull(row)) {
                int from = text.starts()[row];
                int to = cutLonger ? Utf8.skip(data, from, text.ends()[row], width) : text.ends()[row];
                System.arraycopy(data, from, padded, at, to - from);
                at += to - from + Math.max(0, width - Utf8.characters(data, from, to));
            }
            ends[row] = at;
        }
        return new TextColumn(padded, starts, ends, null, text.size());
    }

    static TextColumn replaced(TextColumn text, IntPredicate rows, String replacement) {
        byte[] bytes = replacement.getBytes(UTF_8);
        ColumnBuilder.Texts result = new ColumnBuilder.Texts(text.size());
        for (int row = 0; row < text.size(); row++) {
            if (rows.test(row)) {
                result.addBytes(bytes, 0, bytes.length);
            } else {
                result.addFrom(text, row);
            }
        }
        return result.build();
    }
}
