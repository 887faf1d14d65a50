package dev.ladle.steps.statistics;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.Sorter;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.joins.ReplayedRows;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** The statistics of one numeric field. One that too few values leave undefined is empty. */
final class Summary implements AutoCloseable {
    private static final Schema VALUES = Schema.of(Field.of("value", ValueType.NUMBER));

    private final String name;
    private final boolean keepsValues;
    private final Conversions conversions;
    private final Sorter unsorted;
    private final ReplayedRows ascending;
    private long count;
    private double sum;
    private double minimum = Double.POSITIVE_INFINITY;
    private double maximum = Double.NEGATIVE_INFINITY;

    // Welford's method: a sum of squares would lose the deviation of large values.
    private double runningMean;
    private double squaredDistances;

    /** Percentiles need {@code keepsValues}; those beyond {@code mostBytes} are kept on disk. */
    Summary(String name, boolean keepsValues, StepContext context, long mostBytes) {
        this.name = name;
        this.keepsValues = keepsValues;
        conversions = Conversions.of(context.variables());
        unsorted = new Sorter(KeyEncoder.of(VALUES, new int[] {0}, conversions), false, context, mostBytes);
        ascending = new ReplayedRows(context.memory(), context.batchSize());
    }

    void add(Batch rows) {
        int column = rows.schema().require(name);
        Field field = rows.schema().field(column);
        if (!field.type().isNumeric()) {
            throw new LadleException("The field '" + name + "' is of the type "
                    + field.type().label() + ", and statistics need numbers.");
        }
        RowErrors errors = new RowErrors();
        DoubleColumn numbers =
                (DoubleColumn) conversions.converter(field, ValueType.NUMBER).convert(rows.column(column), errors);
        errors.throwFirst(rows);
        int[] present = IntStream.range(0, rows.size())
                .filter(row -> !numbers.isNull(row))
                .toArray();
        for (int row : present) {
            add(numbers.values()[row]);
        }
        if (keepsValues) {
            unsorted.add(new Batch(VALUES, present.length, numbers.take(present, present.length)));
        }
    }

    private void add(double value) {
        count++;
        sum += value;
        minimum = Math.min(minimum, value);
        maximum = Math.max(maximum, value);
        double distance = value - runningMean;
        runningMean += distance / count;
        squaredDistances += distance * (value - runningMean);
    }

    OptionalDouble count() {
        return OptionalDouble.of((double) count);
    }

    OptionalDouble mean() {
        return given(1, sum / count);
    }

    OptionalDouble deviation() {
        return given(2, Math.sqrt(squaredDistances / (count - 1)));
    }

    OptionalDouble minimum() {
        return given(1, minimum);
    }

    OptionalDouble maximum() {
        return given(1, maximum);
    }

    private OptionalDouble given(int fewestValues, double result) {
        return count < fewestValues ? OptionalDouble.empty() : OptionalDouble.of(result);
    }

    /** Without interpolation it is the next value above the fraction, or the middle between two if it falls just between them. */
    OptionalDouble percentile(double fraction, boolean interpolates) {
        if (count == 0) {
            return OptionalDouble.empty();
        }
        unsorted.sortedBatches().forEach(ascending::add);
        unsorted.close();
        double rank = fraction * (interpolates ? count + 1 : count);
        long below = (long) rank;
        double beyond = rank - (double) below;
        double weight = interpolates ? beyond : (beyond > 0 ? 1 : 0.5);
        double low = valueAt(below);
        double high = valueAt(below + 1);
        return OptionalDouble.of(low == high ? low : (1 - weight) * low + weight * high);
    }

    /** Ranks count from 1. One beyond either end gives the value at that end. */
    private double valueAt(long rank) {
        long toSkip = Math.max(rank, 1) - 1;
        for (Batch rows : ascending.read()) {
            if (toSkip < rows.size()) {
                return ((DoubleColumn) rows.stored(0)).values()[(int) toSkip];
            }
            toSkip -= rows.size();
        }
        return maximum;
    }

    @Override
    public void close() {
        unsorted.close();
        ascending.close();
    }
}
