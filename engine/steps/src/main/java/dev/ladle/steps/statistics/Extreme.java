package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;

/**
 * The least or greatest of Integers, Numbers, Dates or Booleans. The state is whether there is a value, and the greatest
 * rank so far. Ranks are unsigned, so that none is below the 0 that a group starts with.
 */
final class Extreme extends Tally {
    private final long flip;

    Extreme(Sheet sheet, int column, boolean greatest) {
        super(sheet, column, 2);
        flip = greatest ? 0 : -1;
    }

    @Override
    public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
        if (operands.stored(column) instanceof DoubleColumn doubles) {
            addDoubles(doubles, groups, from, to);
        } else {
            addLongs((LongColumn) operands.stored(column), groups, from, to);
        }
    }

    private void addDoubles(DoubleColumn values, int[] groups, int from, int to) {
        for (int row = from; row < to; row++) {
            if (!values.isNull(row)) {
                offer(at(groups[row]), ordered(Double.doubleToLongBits(values.values()[row])));
            }
        }
    }

    private void addLongs(LongColumn values, int[] groups, int from, int to) {
        for (int row = from; row < to; row++) {
            if (!values.isNull(row)) {
                offer(at(groups[row]), values.values()[row]);
            }
        }
    }

    private void offer(int at, long value) {
        state[at] = 1;
        state[at + 1] = Math.max(state[at + 1] ^ Long.MIN_VALUE, value ^ flip) ^ Long.MIN_VALUE;
    }

    /** Turns a double's bits into a long that orders as {@link Double#compare} does, and back. */
    private static long ordered(long bits) {
        return bits ^ ((bits >> 63) >>> 1);
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        if (state[at(group)] == 0) {
            return false;
        }
        long value = state[at(group) + 1] ^ Long.MIN_VALUE ^ flip;
        if (into instanceof ColumnBuilder.Doubles doubles) {
            doubles.addDouble(Double.longBitsToDouble(ordered(value)));
        } else {
            ((ColumnBuilder.Longs) into).addLong(value);
        }
        return true;
    }
}
