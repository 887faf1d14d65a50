package dev.ladle.engine.value;

import org.jspecify.annotations.Nullable;

/** Integers, dates and booleans. A null row holds 0. */
public record LongColumn(long[] values, boolean @Nullable [] nulls, int size) implements Column {

    public static LongColumn of(long... values) {
        return new LongColumn(values, null, values.length);
    }

    @Override
    public boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    @Override
    public LongColumn take(int[] rows, int count) {
        long[] taken = new long[count];
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            taken[i] = row < 0 ? 0 : values[row];
        }
        return new LongColumn(taken, Nulls.take(nulls, rows, count), count);
    }

    @Override
    public long bytes() {
        return 8L * values.length + Nulls.bytes(nulls);
    }
}
