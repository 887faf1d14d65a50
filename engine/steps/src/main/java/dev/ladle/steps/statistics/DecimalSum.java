package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.RowErrors;

/**
 * The sum or average of Numbers as one would get it on paper, whatever their count and order. The state is a count, a
 * sum, what its roundings lost, and how far the Numbers can be from the decimals that they stand for.
 */
final class DecimalSum extends Tally {
    private static final int SUM = 1;
    private static final int LOST = 2;
    private static final int DOUBT = 3;

    /** Higher powers of ten are not exact as doubles. */
    private static final int MOST_DECIMALS = 22;

    private final boolean averages;

    DecimalSum(Sheet sheet, int column, boolean averages) {
        super(sheet, column, 4);
        this.averages = averages;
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

    /** Knuth's two-sum gives exactly what an addition loses. */
    private void add(int at, double value) {
        double before = get(at + SUM);
        double after = before + value;
        double taken = after - before;
        state[at]++;
        set(at + SUM, after);
        set(at + LOST, get(at + LOST) + ((before - (after - taken)) + (value - taken)));
        set(at + DOUBT, get(at + DOUBT) + Math.ulp(value));
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        int at = at(group);
        long count = state[at];
        if (count > 0) {
            double sum = Double.isFinite(get(at + LOST))
                    ? withoutNoise(get(at + SUM) + get(at + LOST), get(at + DOUBT))
                    : get(at + SUM);
            ((ColumnBuilder.Doubles) into).addDouble(averages ? sum / count : sum);
        }
        return count > 0;
    }

    /** Drops the decimals that are in doubt, unless the sum would move by more than that doubt. */
    private static double withoutNoise(double sum, double doubt) {
        double decimals = Math.floor(-Math.log10(4 * doubt));
        if (decimals < 0 || decimals > MOST_DECIMALS) {
            return sum;
        }
        double scale = Math.pow(10, decimals);
        // Adding zero turns -0.0 into 0.0.
        double rounded = Math.rint(sum * scale) / scale + 0.0;
        return Math.abs(rounded - sum) <= doubt ? rounded : sum;
    }

    private double get(int place) {
        return Double.longBitsToDouble(state[place]);
    }

    private void set(int place, double value) {
        state[place] = Double.doubleToRawLongBits(value);
    }
}
