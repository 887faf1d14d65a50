package dev.ladle.engine.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;

/** The one buffer into which a formatter writes a column, row after row. Rows that are skipped stay empty. */
final class TextBuffer {
    private final int[] starts;
    private final int[] ends;
    private final NullRows nulls;
    private byte[] data;
    private int used;

    TextBuffer(int rows, int expectedBytes) {
        this.starts = new int[rows];
        this.ends = new int[rows];
        this.nulls = new NullRows(null, rows);
        this.data = new byte[expectedBytes];
    }

    /** The buffer, with that much room after {@link #used()}. */
    byte[] reserve(int row, int bytes) {
        if (bytes > data.length - used) {
            grow(row, bytes);
        }
        return data;
    }

    int used() {
        return used;
    }

    void endRow(int row, int end) {
        starts[row] = used;
        ends[row] = end;
        used = end;
    }

    void add(int row, String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        System.arraycopy(utf8, 0, reserve(row, utf8.length), used, utf8.length);
        endRow(row, used + utf8.length);
    }

    void addNull(int row) {
        nulls.add(row);
    }

    TextColumn build() {
        byte[] exact = used < data.length / 2 ? Arrays.copyOf(data, used) : data;
        return new TextColumn(exact, starts, ends, nulls.flags(), starts.length);
    }

    /** Expects the remaining rows to be a little longer than those so far, so that one copy is usually enough. */
    private void grow(int row, int bytes) {
        long expected = Math.min(4L * used, (used / (row + 1) + 2L) * starts.length);
        long wanted = Math.max(expected, used + used / 4L) + bytes;
        data = Arrays.copyOf(data, Math.toIntExact(wanted));
    }
}
