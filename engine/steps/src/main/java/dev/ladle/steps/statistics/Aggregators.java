package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All aggregates of a step, for one set of groups. */
final class Aggregators implements AutoCloseable {
    private final List<Aggregator> aggregators;
    private final Schema results;
    private final Function<ValueType, @Nullable Object> inPlaceOfNull;

    Aggregators(List<Aggregator> aggregators, Schema results, Function<ValueType, @Nullable Object> inPlaceOfNull) {
        this.aggregators = aggregators;
        this.results = results;
        this.inPlaceOfNull = inPlaceOfNull;
    }

    int size() {
        return aggregators.size();
    }

    /** @param groupCount how many groups there are with these rows */
    void add(int index, Batch operands, int[] groups, int groupCount, RowErrors errors) {
        aggregators.get(index).reserve(groupCount);
        aggregators.get(index).add(operands, groups, 0, operands.size(), errors);
    }

    /** Adds the rows, and gives the aggregate as it stands after each. */
    Column addRunning(int index, Batch operands, int[] groups, int groupCount, RowErrors errors) {
        Aggregator aggregator = aggregators.get(index);
        aggregator.reserve(groupCount);
        ColumnBuilder column = ColumnBuilder.of(results.field(index).type(), operands.size());
        for (int row = 0; row < operands.size(); row++) {
            aggregator.add(operands, groups, row, row + 1, errors);
            if (!aggregator.result(groups[row], column)) {
                column.addNull();
            }
        }
        return column.build();
    }

    /** One aggregate of the groups from {@code from} up to {@code to}. Each group is asked for once, in order. */
    Column results(int index, int from, int to) {
        Aggregator aggregator = aggregators.get(index);
        ValueType type = results.field(index).type();
        Object absent = inPlaceOfNull.apply(type);
        ColumnBuilder column = ColumnBuilder.of(type, to - from);
        for (int group = from; group < to; group++) {
            if (!aggregator.result(group, column)) {
                column.add(absent);
            }
        }
        return column.build();
    }

    Column[] results(int from, int to) {
        Column[] columns = new Column[size()];
        Arrays.setAll(columns, index -> results(index, from, to));
        return columns;
    }

    long bytes() {
        long total = 0;
        for (Aggregator aggregator : aggregators) {
            total += aggregator.bytes();
        }
        return total;
    }

    @Override
    public void close() {
        aggregators.forEach(Aggregator::close);
    }
}
