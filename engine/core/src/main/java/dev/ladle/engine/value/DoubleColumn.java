package dev.ladle.engine.value;

import org.jspecify.annotations.Nullable;

/** Numbers. A null row holds 0. */
public record DoubleColumn(double[] values, boolean @Nullable [] nulls, int size) implements Column {

    public static DoubleColumn of(double... values) {
        return new DoubleColumn(values, null, values.length);
    }

    @Override
    public boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    @Override
    public DoubleColumn take(int[] rows, int count) {
        double[] taken = new double[count];
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            taken[i] = row < 0 ? 0 : values[row];
        }
        return new DoubleColumn(taken, Nulls.take(nulls, rows, count), count);
    }

    @Override
    public long bytes() {
        return 8L * values.length + Nulls.bytes(nulls);
    }
}
