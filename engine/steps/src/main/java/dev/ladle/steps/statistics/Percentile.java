package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.RowErrors;

/** The value at a rank among a group's Numbers. It counts them first, so that it can pick as they stream past. */
final class Percentile extends SortedValues.Reading {
    private final double percent;
    private final boolean nearestRank;
    private final Count counts;

    Percentile(Tally.Sheet sheet, SortedValues ascending, double percent, boolean nearestRank) {
        super(ascending);
        this.percent = percent;
        this.nearestRank = nearestRank;
        counts = new Count(sheet, ascending.column(), false);
    }

    @Override
    public void reserve(int groups) {
        counts.reserve(groups);
    }

    @Override
    public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
        super.add(operands, groups, from, to, errors);
        counts.add(operands, groups, from, to, errors);
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        long count = counts.state[counts.at(group)];
        if (count == 0) {
            return false;
        }
        double exact = nearestRank ? Math.ceil(percent / 100 * count) : percent * (count + 1) / 100;
        double position = Math.clamp(exact, 1, (double) count);
        long below = (long) position;
        double result = 0;
        for (long rank = 1; values.advance(group); rank++) {
            double value = ((DoubleColumn) values.values()).values()[values.row()];
            if (rank == below) {
                result = value;
            } else if (rank == below + 1 && position > (double) below) {
                result += (position - below) * (value - result);
            }
        }
        ((ColumnBuilder.Doubles) into).addDouble(result);
        return true;
    }

    @Override
    public long bytes() {
        return counts.bytes();
    }
}
