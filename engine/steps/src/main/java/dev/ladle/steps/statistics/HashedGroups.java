package dev.ladle.steps.statistics;

import dev.ladle.engine.hash.BoundedTable;
import dev.ladle.engine.hash.BoundedTable.Numbered;
import dev.ladle.engine.hash.Hashed;
import dev.ladle.engine.hash.HashedKeys;
import dev.ladle.engine.hash.KeptRows;
import dev.ladle.engine.hash.Partitions;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.Sorter;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A running Memory group by. The groups that fit in memory are those seen first, and come out first. The others are
 * worked out partition by partition, and sorted by the place of their first rows.
 */
final class HashedGroups {
    private static final Field PLACE = Field.of("place", ValueType.INTEGER);

    private final BoundGrouping grouping;
    private final StepContext context;
    private final GroupOutput output;
    private final KeyEncoder encoder;

    /** The operands, then the row's place in the input. */
    private final Schema placed;

    private final Schema placedResults;

    HashedGroups(BoundGrouping grouping, StepContext context, GroupOutput output) {
        this.grouping = grouping;
        this.context = context;
        this.output = output;
        encoder = KeyEncoder.exact(grouping.operandFields(), grouping.keys(), grouping.conversions());
        placed = grouping.operandFields().plus(PLACE);
        placedResults = output.arriving().plus(PLACE);
    }

    void run(Batch first, Input in) {
        int[] outputFields = IntStream.range(0, output.arriving().size()).toArray();
        Consumer<Batch> emit = rows -> output.emit(rows.select(output.arriving(), outputFields));
        Partitions overflow =
                aggregate(withPlaces(in.prepared(first, rows -> hashed(grouping.operands(rows)))), 0, emit);
        KeyEncoder byPlace = KeyEncoder.of(placedResults, new int[] {outputFields.length}, grouping.conversions());
        try (Sorter sorter =
                new Sorter(byPlace, false, context, context.memory().limit() / 4)) {
            aggregateEach(overflow, 1, sorter);
            sorter.sortedBatches().forEach(emit);
        }
    }

    private Hashed hashed(Batch operands) {
        return new Hashed(operands, HashedKeys.of(encoder.encode(operands)));
    }

    private Source<Hashed> withPlaces(Source<Hashed> batches) {
        long[] next = {0};
        return batches.map(batch -> {
            long[] places = new long[batch.rows().size()];
            for (int row = 0; row < places.length; row++) {
                places[row] = next[0] + row;
            }
            next[0] += places.length;
            return new Hashed(batch.rows().plus(placed, LongColumn.of(places)), batch.keys());
        });
    }

    private void aggregateEach(Partitions partitions, int level, Sorter results) {
        for (int partition = 0; !partitions.isEmpty() && partition < Partitions.COUNT; partition++) {
            aggregateEach(
                    aggregate(partitions.read(partition).map(this::hashed), level, results::add), level + 1, results);
        }
    }

    /** Gives the results of the groups that fit, and returns the rows of the others. */
    private Partitions aggregate(Source<Hashed> batches, int level, Consumer<Batch> results) {
        Partitions overflow = new Partitions(context.memory(), level);
        KeptRows keys = new KeptRows(placed, grouping.keys());
        KeptRows places = new KeptRows(placed, placed.size() - 1);
        try (Aggregators aggregators = grouping.newAggregators();
                BoundedTable table = new BoundedTable(
                        context.memory(), overflow, () -> keys.bytes() + places.bytes() + aggregators.bytes())) {
            for (Hashed batch : batches) {
                context.checkpoint();
                Numbered known = table.add(batch);
                if (table.size() > keys.size()) {
                    keys.putNew(known.numbers(), known.rows());
                    places.putNew(known.numbers(), known.rows());
                }
                add(known, table.size(), aggregators);
            }
            for (int from = 0; from < table.size(); from += context.batchSize()) {
                int to = Math.min(from + context.batchSize(), table.size());
                int[] groups = IntStream.range(from, to).toArray();
                results.accept(keys.take(groups)
                        .compact()
                        .plus(output.arriving(), aggregators.results(from, to))
                        .plus(placedResults, places.take(groups).stored(0)));
            }
        }
        return overflow;
    }

    private void add(Numbered known, int groupCount, Aggregators aggregators) {
        RowErrors errors = new RowErrors();
        for (int index = 0; index < aggregators.size(); index++) {
            aggregators.add(index, known.rows(), known.numbers(), groupCount, errors);
        }
        if (!errors.isEmpty()) {
            int row = errors.first().row();
            long place = ((LongColumn) known.rows().stored(placed.size() - 1)).values()[row];
            errors.throwFirst(known.rows().at(place - row));
        }
    }
}
