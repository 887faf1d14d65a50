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
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Counts the pairs of a group and a value that are new to a hash table. Those that do not fit wait on disk for the end. */
final class DistinctCount extends Tally {
    private static final int[] BOTH = {0, 1};

    /** 64 neighbouring Integers share a key, with a bit for each, so that a table of ids stays in the processor's cache. */
    private static final int NEIGHBOUR_BITS = 6;

    private final Schema pairs;
    private final KeyEncoder encoder;
    private final boolean ofIntegers;
    private final boolean emptyIsNull;
    private final StepContext context;
    private @Nullable Pass first;

    DistinctCount(Sheet sheet, Schema operands, int column, Conversions conversions, StepContext context) {
        super(sheet, column, 1);
        this.context = context;
        pairs = GroupValues.schema(operands.field(column));
        encoder = KeyEncoder.exact(pairs, BOTH, conversions);
        ofIntegers = operands.field(column).type() == ValueType.INTEGER;
        emptyIsNull = conversions.emptyIsNull();
        first = new Pass(0);
    }

    @Override
    public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
        Objects.requireNonNull(first)
                .add(GroupValues.of(pairs, operands.stored(column), groups, from, to, emptyIsNull));
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        if (first != null) {
            Partitions overflow = first.end();
            first = null;
            countEach(overflow, 1);
        }
        ((ColumnBuilder.Longs) into).addLong(state[at(group)]);
        return true;
    }

    @Override
    public void close() {
        if (first != null) {
            first.end().close();
        }
    }

    private void countEach(Partitions partitions, int level) {
        for (int partition = 0; !partitions.isEmpty() && partition < Partitions.COUNT; partition++) {
            countEach(countThoseThatFit(partitions.read(partition), level), level + 1);
        }
    }

    private Partitions countThoseThatFit(Source<Batch> batches, int level) {
        Pass pass = new Pass(level);
        for (Batch rows : batches) {
            context.checkpoint();
            pass.add(rows);
        }
        return pass.end();
    }

    /** One table's share of the pairs. */
    private final class Pass {
        private final Partitions overflow;
        private final BoundedTable table;

        /** By key number: which of its Integers have come. */
        private long[] seen = new long[0];

        Pass(int level) {
            overflow = new Partitions(context.memory(), level);
            table = new BoundedTable(context.memory(), overflow, () -> 8L * seen.length);
        }

        void add(Batch rows) {
            Column[] key = {rows.stored(0), ofIntegers ? neighbourhoods(longs(rows, 1), rows.size()) : rows.column(1)};
            int before = table.size();
            BoundedTable.Numbered known = table.add(new Hashed(rows, HashedKeys.of(encoder.encode(key, rows.size()))));
            if (ofIntegers) {
                countNewBits(known.numbers(), longs(known.rows(), 0), longs(known.rows(), 1));
            } else {
                countNewKeys(known.numbers(), longs(known.rows(), 0), before);
            }
        }

        /** Returns the pairs that did not fit. */
        Partitions end() {
            table.close();
            return overflow;
        }

        private void countNewKeys(int[] numbers, long[] groups, int firstNew) {
            int next = firstNew;
            for (int row = 0; row < numbers.length; row++) {
                if (numbers[row] == next) {
                    next++;
                    state[at((int) groups[row])]++;
                }
            }
        }

        private void countNewBits(int[] numbers, long[] groups, long[] values) {
            if (table.size() > seen.length) {
                seen = Arrays.copyOf(seen, Integer.highestOneBit(2 * table.size() - 1));
            }
            for (int row = 0; row < numbers.length; row++) {
                // A shift takes only the lowest six bits of its distance.
                state[at((int) groups[row])] += (~seen[numbers[row]] >>> values[row]) & 1;
                seen[numbers[row]] |= 1L << values[row];
            }
        }
    }

    private static long[] longs(Batch rows, int column) {
        return ((LongColumn) rows.stored(column)).values();
    }

    private static Column neighbourhoods(long[] values, int size) {
        long[] shifted = new long[size];
        for (int row = 0; row < size; row++) {
            shifted[row] = values[row] >> NEIGHBOUR_BITS;
        }
        return LongColumn.of(shifted);
    }
}
