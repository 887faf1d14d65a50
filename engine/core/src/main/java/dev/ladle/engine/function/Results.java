package dev.ladle.engine.function;

import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Null flags for the results of loops. No array means that no row is null. */
final class Results {
    private Results() {}

    /** Flags the rows that are null in either. The array may be one of the two, so it must not be written. */
    static boolean @Nullable [] either(boolean @Nullable [] first, boolean @Nullable [] second, int size) {
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        boolean[] either = new boolean[size];
        for (int row = 0; row < size; row++) {
            either[row] = first[row] || second[row];
        }
        return either;
    }

    /** Flags that may be written. */
    static boolean[] copy(boolean @Nullable [] nulls, int size) {
        return nulls == null ? new boolean[size] : Arrays.copyOf(nulls, size);
    }

    /** Clears what a loop has left in the null rows. */
    static LongColumn longs(long[] values, boolean @Nullable [] nulls) {
        if (nulls != null) {
            for (int row = 0; row < values.length; row++) {
                values[row] = nulls[row] ? 0 : values[row];
            }
        }
        return new LongColumn(values, nulls, values.length);
    }

    /** Clears what a loop has left in the null rows. */
    static DoubleColumn doubles(double[] values, boolean @Nullable [] nulls) {
        if (nulls != null) {
            for (int row = 0; row < values.length; row++) {
                values[row] = nulls[row] ? 0 : values[row];
            }
        }
        return new DoubleColumn(values, nulls, values.length);
    }

    static Expression mapDoubles(Expression number, DoubleUnaryOperator function) {
        return number.map(ValueType.NUMBER, (column, errors) -> {
            DoubleColumn numbers = (DoubleColumn) column;
            double[] results = new double[numbers.size()];
            Arrays.setAll(results, row -> function.applyAsDouble(numbers.values()[row]));
            return doubles(results, numbers.nulls());
        });
    }
}
