package dev.ladle.engine.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * Texts as slices of UTF-8 bytes, often of the very block that was read from a file. A null row is an empty slice, so
 * "null or empty" is {@code length(row) == 0}.
 */
public record TextColumn(byte[] data, int[] starts, int[] ends, boolean @Nullable [] nulls, int size)
        implements Column {

    public static TextColumn of(@Nullable String... texts) {
        ColumnBuilder.Texts builder = new ColumnBuilder.Texts(texts.length);
        for (String text : texts) {
            builder.add(text);
        }
        return builder.build();
    }

    @Override
    public boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    /** In bytes. */
    public int length(int row) {
        return ends[row] - starts[row];
    }

    /** Empty for a null row. */
    public String string(int row) {
        return new String(data, starts[row], length(row), UTF_8);
    }

    @Override
    public TextColumn take(int[] rows, int count) {
        int[] takenStarts = new int[count];
        int[] takenEnds = new int[count];
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (row >= 0) {
                takenStarts[i] = starts[row];
                takenEnds[i] = ends[row];
            }
        }
        return new TextColumn(data, takenStarts, takenEnds, Nulls.take(nulls, rows, count), count);
    }

    @Override
    public long bytes() {
        return data.length + 8L * starts.length + Nulls.bytes(nulls);
    }

    /** The bytes of all rows together. */
    public long totalLength() {
        long total = 0;
        for (int row = 0; row < size; row++) {
            total += ends[row] - starts[row];
        }
        return total;
    }

    @Override
    public TextColumn compact() {
        long total = totalLength();
        if (total >= data.length - data.length / 8) {
            return this;
        }
        byte[] packed = new byte[(int) total];
        int[] packedStarts = new int[size];
        int[] packedEnds = new int[size];
        int at = 0;
        for (int row = 0; row < size; row++) {
            int length = ends[row] - starts[row];
            System.arraycopy(data, starts[row], packed, at, length);
            packedStarts[row] = at;
            at += length;
            packedEnds[row] = at;
        }
        return new TextColumn(packed, packedStarts, packedEnds, nulls, size);
    }
}
