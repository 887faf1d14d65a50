package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;

/** Rows of two columns, a group's number and one of its values, for aggregates that keep the values. */
final class GroupValues {
    private GroupValues() {}

    static Schema schema(Field value) {
        return Schema.of(Field.of("group", ValueType.INTEGER), value);
    }

    /** Of the rows from {@code from} up to {@code to}. Nulls are left out. */
    static Batch of(Schema schema, Column values, int[] groups, int from, int to, boolean skipsEmpty) {
        int[] rows = new int[to - from];
        long[] numbers = new long[to - from];
        int count = 0;
        for (int i = from; i < to; i++) {
            if (!((skipsEmpty && values instanceof TextColumn text) ? text.length(i) == 0 : values.isNull(i))) {
                rows[count] = i;
                numbers[count++] = groups[i];
            }
        }
        return new Batch(
                schema,
                count,
                new LongColumn(numbers, null, count),
                count == values.size() ? values : values.take(rows, count));
    }
}
