package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.RowErrors;

/** The sum or average of Numbers, added in the order of the rows. The state is a count and a sum. */
final class NumberSum extends Tally {
    private final boolean averages;

    NumberSum(Sheet sheet, int column, boolean averages) {
        super(sheet, column, 2);
        this.averages = averages;
    }

    @Override
    public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
        DoubleColumn values = (DoubleColumn) operands.stored(column);
        for (int row = from; row < to; row++) {
            if (!values.isNull(row)) {
                int at = at(groups[row]);
                state[at]++;
                state[at + 1] = Double.doubleToRawLongBits(sumAt(at) + values.values()[row]) ^ Long.MIN_VALUE;
            }
        }
    }

    /** The sign is stored flipped, so a sum starts at -0.0: the one value that leaves every first value as it is. */
    private double sumAt(int at) {
        return Double.longBitsToDouble(state[at + 1] ^ Long.MIN_VALUE);
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        long count = state[at(group)];
        if (count > 0) {
            ((ColumnBuilder.Doubles) into).addDouble(averages ? sumAt(at(group)) / count : sumAt(at(group)));
        }
        return count > 0;
    }
}
