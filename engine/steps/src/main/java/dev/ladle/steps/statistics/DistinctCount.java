package dev.ladle.steps.statistics;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.hash.BoundedTable;
import dev.ladle.engine.hash.Hashed;
import dev.ladle.engine.hash.HashedKeys;
import dev.ladle.engine.hash.Partitions;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Counts the pairs of a group and a value that are new to a hash table. Those that do not fit wait on disk for the end. */
final class DistinctCount extends Tally {
    private static final int[] BOTH = {0, 1};

    private final Schema pairs;
    private final KeyEncoder encoder;
    private final boolean emptyIsNull;
    private final StepContext context;
    private final Partitions overflow;
    private @Nullable BoundedTable seen;

    DistinctCount(Sheet sheet, Schema operands, int column, Conversions conversions, StepContext context) {
        super(sheet, column, 1);
        this.context = context;
        pairs = GroupValues.schema(operands.field(column));
        encoder = KeyEncoder.exact(pairs, BOTH, conversions);
        emptyIsNull = conversions.emptyIsNull();
        overflow = new Partitions(context.memory(), 0);
        seen = new BoundedTable(context.memory(), overflow, () -> 0);
    }

    @Override
    public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
        countNew(
                GroupValues.of(pairs, operands.stored(column), groups, from, to, emptyIsNull),
                Objects.requireNonNull(seen));
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        if (seen != null) {
            seen.close();
            seen = null;
            countEach(overflow, 1);
        }
        ((ColumnBuilder.Longs) into).addLong(state[at(group)]);
        return true;
    }

    @Override
    public void close() {
        if (seen != null) {
            seen.close();
        }
        overflow.close();
    }

    private void countNew(Batch rows, BoundedTable table) {
        int next = table.size();
        BoundedTable.Numbered known = table.add(new Hashed(rows, HashedKeys.of(encoder.encode(rows))));
        long[] groups = ((LongColumn) known.rows().stored(0)).values();
        int[] numbers = known.numbers();
        for (int row = 0; row < numbers.length; row++) {
            if (numbers[row] == next) {
                next++;
                state[at((int) groups[row])]++;
            }
        }
    }

    private void countEach(Partitions partitions, int level) {
        for (int partition = 0; !partitions.isEmpty() && partition < Partitions.COUNT; partition++) {
            countEach(countThoseThatFit(partitions.read(partition), level), level + 1);
        }
    }

    /** Returns the other pairs. */
    private Partitions countThoseThatFit(Source<Batch> batches, int level) {
        Partitions rest = new Partitions(context.memory(), level);
        try (BoundedTable table = new BoundedTable(context.memory(), rest, () -> 0)) {
            for (Batch rows : batches) {
                context.checkpoint();
                countNew(rows, table);
            }
        }
        return rest;
    }
}
