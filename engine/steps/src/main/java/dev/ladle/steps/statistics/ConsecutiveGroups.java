package dev.ladle.steps.statistics;

import dev.ladle.engine.hash.KeptRows;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.order.KeyChanges;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A running Group by. It aggregates a stretch of whole groups at a time. */
final class ConsecutiveGroups {
    private final BoundGrouping grouping;
    private final boolean allRows;
    private final StepContext context;
    private final GroupOutput output;

    ConsecutiveGroups(BoundGrouping grouping, boolean allRows, StepContext context, GroupOutput output) {
        this.grouping = grouping;
        this.allRows = allRows;
        this.context = context;
        this.output = output;
    }

    void run(Batch first, Input in) {
        Schema fields = allRows ? first.schema() : grouping.operandFields();
        KeyEncoder encoder =
                KeyEncoder.of(fields, allRows ? grouping.keysInInput() : grouping.keys(), grouping.conversions());
        KeyChanges.inStretches(
                KeyChanges.of(first, in, rows -> encoder.keyed(allRows ? rows : grouping.operands(rows))),
                allRows ? new EveryRow(fields) : new RowAGroup());
    }

    private final class RowAGroup implements KeyChanges.Stretches {
        private Aggregators aggregators = grouping.newAggregators();
        private KeptRows keys = new KeptRows(grouping.operandFields(), grouping.keys());

        @Override
        public void add(Batch operands, int[] groups) {
            // Of keys that are equal but spelt differently, Kettle gives the last.
            for (int row = 0; row < groups.length; row++) {
                if (row + 1 == groups.length || groups[row + 1] != groups[row]) {
                    keys.put(groups[row], operands, row);
                }
            }
            RowErrors errors = new RowErrors();
            for (int index = 0; index < aggregators.size(); index++) {
                aggregators.add(index, operands, groups, keys.size(), errors);
            }
            errors.throwFirst(operands);
        }

        @Override
        public void end() {
            int[] all = IntStream.range(0, keys.size()).toArray();
            output.emit(keys.take(all).plus(output.arriving(), aggregators.results(0, all.length)));
            aggregators.close();
            aggregators = grouping.newAggregators();
            keys = new KeptRows(grouping.operandFields(), grouping.keys());
        }
    }

    /** Rows wait with one more column for each aggregate: its running value, or else the number of the row's group. */
    private final class EveryRow implements KeyChanges.Stretches {
        private final BatchQueue waiting = new BatchQueue(context.memory());
        private final int width;
        private final Schema waitingFields;
        private Aggregators aggregators = grouping.newAggregators();
        private int groupCount;

        EveryRow(Schema input) {
            width = input.size();
            waitingFields = input.plus(IntStream.range(0, aggregators.size())
                    .mapToObj(index -> grouping.runs(index)
                            ? grouping.results().field(index)
                            : Field.of("group", ValueType.INTEGER))
                    .toList());
        }

        @Override
        public void add(Batch rows, int[] groups) {
            Batch operands = grouping.operands(rows);
            groupCount = groups[groups.length - 1] + 1;
            RowErrors errors = new RowErrors();
            Column[] added = new Column[aggregators.size()];
            Arrays.fill(added, LongColumn.of(IntStream.of(groups).asLongStream().toArray()));
            for (int index = 0; index < added.length; index++) {
                if (grouping.runs(index)) {
                    added[index] = aggregators.addRunning(index, operands, groups, groupCount, errors);
                } else {
                    aggregators.add(index, operands, groups, groupCount, errors);
                }
            }
            errors.throwFirst(rows);
            waiting.add(rows.plus(waitingFields, added));
        }

        @Override
        public void end() {
            Column[] results = aggregators.results(0, groupCount);
            for (Batch rows : waiting) {
                Column[] columns = new Column[waitingFields.size()];
                Arrays.setAll(columns, rows::stored);
                for (int index = 0; index < results.length; index++) {
                    if (!grouping.runs(index)) {
                        columns[width + index] = byGroup(results[index], (LongColumn) columns[width + index]);
                    }
                }
                output.emit(new Batch(output.arriving(), rows.size(), columns));
            }
            aggregators.close();
            aggregators = grouping.newAggregators();
        }

        private static Column byGroup(Column results, LongColumn groups) {
            int[] rows = new int[groups.size()];
            Arrays.setAll(rows, row -> (int) groups.values()[row]);
            return results.take(rows, rows.length);
        }
    }
}
