package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.RowErrors;

/** Works out one aggregate for many groups at once. Groups are numbered from 0, in the order of their first rows. */
interface Aggregator extends AutoCloseable {
    /** Makes room for that many groups. */
    default void reserve(int groups) {}

    /** Takes the rows from {@code from} up to {@code to}, in that order, each into its group. */
    void add(Batch operands, int[] groups, int from, int to, RowErrors errors);

    /** Adds a group's result to a column, or returns false if that is null. Groups are asked in ascending order. */
    boolean result(int group, ColumnBuilder into);

    /** The heap that is held by group number. */
    default long bytes() {
        return 0;
    }

    @Override
    default void close() {}

    /** A cumulative aggregate where rows are not passed on. */
    final class AlwaysNull implements Aggregator {
        @Override
        public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {}

        @Override
        public boolean result(int group, ColumnBuilder into) {
            return false;
        }
    }
}
