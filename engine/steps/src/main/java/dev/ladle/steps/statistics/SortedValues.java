package dev.ladle.steps.statistics;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.Sorter;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import org.jspecify.annotations.Nullable;

/** All values of all groups, for aggregates that need each of them. A sorter holds them, so they can be any number. */
final class SortedValues implements AutoCloseable {
    private final Schema pairs;
    private final int column;

    private final Sorter sorter;
    private @Nullable Source<Batch> sorted;
    private @Nullable Batch current;
    private int row;

    /** The order of the values within a group. */
    enum Order {
        AS_ADDED,
        ASCENDING
    }

    SortedValues(Schema operands, int column, Order order, Conversions conversions, StepContext context, long share) {
        this.column = column;
        pairs = GroupValues.schema(operands.field(column));

        int[] key = order == Order.AS_ADDED ? new int[] {0} : new int[] {0, 1};
        sorter = new Sorter(KeyEncoder.exact(pairs, key, conversions), false, context, share);
    }

    int column() {
        return column;
    }

    /** Nulls are left out. */
    void add(Batch operands, int[] groups, int from, int to) {
        sorter.add(GroupValues.of(pairs, operands.stored(column), groups, from, to, false));
    }

    /** Moves to the group's next value, if it has one. Each group must be read to its end, in ascending order. */
    boolean advance(int group) {
        if (sorted == null) {
            sorted = sorter.sortedBatches();
            current = sorted.next();
            row = -1;
        }
        if (current != null && row + 1 == current.size()) {
            current = sorted.next();
            row = -1;
        }
        if (current == null || ((LongColumn) current.stored(0)).values()[row + 1] != group) {
            return false;
        }
        row++;
        return true;
    }

    /** The column that holds the present value, at {@link #row()}. */
    Column values() {
        return requireNonNull(current).stored(1);
    }

    int row() {
        return row;
    }

    @Override
    public void close() {
        sorter.close();
    }

    /** An aggregator that reads the values of each group. */
    abstract static class Reading implements Aggregator {
        final SortedValues values;

        Reading(SortedValues values) {
            this.values = values;
        }

        @Override
        public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
            values.add(operands, groups, from, to);
        }

        @Override
        public void close() {
            values.close();
        }
    }
}
