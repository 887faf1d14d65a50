package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.RowErrors;

/** The standard deviation, by Welford's method. The state is a count, a mean and a sum of squares. */
final class Deviation extends Tally {
    private final boolean ofSample;

    Deviation(Sheet sheet, int column, boolean ofSample) {
        super(sheet, column, 3);
        this.ofSample = ofSample;
    }

    @Override
    public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
        DoubleColumn values = (DoubleColumn) operands.stored(column);
        for (int row = from; row < to; row++) {
            if (!values.isNull(row)) {
                add(at(groups[row]), values.values()[row]);
            }
        }
    }

    private void add(int at, double value) {
        double mean = Double.longBitsToDouble(state[at + 1]);
        double delta = value - mean;
        mean += delta / ++state[at];
        state[at + 1] = Double.doubleToRawLongBits(mean);
        state[at + 2] = Double.doubleToRawLongBits(Double.longBitsToDouble(state[at + 2]) + delta * (value - mean));
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        long count = state[at(group)];
        if (count > 0) {
            double squares = Double.longBitsToDouble(state[at(group) + 2]);
            ((ColumnBuilder.Doubles) into).addDouble(Math.sqrt(squares / (ofSample ? count - 1 : count)));
        }
        return count > 0;
    }
}
