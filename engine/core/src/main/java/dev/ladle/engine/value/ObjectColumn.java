package dev.ladle.engine.value;

import org.jspecify.annotations.Nullable;

/** Boxed values, for the types that have no primitive form. */
public record ObjectColumn(@Nullable Object[] values, int size) implements Column {
    static final int TYPICAL_OBJECT_BYTES = 48;

    @Override
    public boolean isNull(int row) {
        return values[row] == null;
    }

    @Override
    public ObjectColumn take(int[] rows, int count) {
        @Nullable Object[] taken = new Object[count];
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            taken[i] = row < 0 ? null : values[row];
        }
        return new ObjectColumn(taken, count);
    }

    @Override
    public long bytes() {
        long total = (long) TYPICAL_OBJECT_BYTES * size;
        for (int row = 0; row < size; row++) {
            if (values[row] instanceof byte[] binary) {
                total += binary.length;
            }
        }
        return total;
    }
}
