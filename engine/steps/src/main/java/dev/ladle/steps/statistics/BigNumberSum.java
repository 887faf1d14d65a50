package dev.ladle.steps.statistics;

import dev.ladle.engine.function.Operation;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.RowErrors;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** The sum or average of BigNumbers. The state is a count. */
final class BigNumberSum extends Tally {
    private static final int BYTES_A_SUM = 48;

    private final boolean averages;
    private BigDecimal[] sums = new BigDecimal[0];

    BigNumberSum(Sheet sheet, int column, boolean averages) {
        super(sheet, column, 1);
        this.averages = averages;
    }

    @Override
    public void reserve(int groups) {
        super.reserve(groups);
        if (sums.length < groups) {
            sums = Arrays.copyOf(sums, Integer.highestOneBit(2 * groups - 1));
        }
    }

    @Override
    public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
        ObjectColumn values = (ObjectColumn) operands.stored(column);
        for (int row = from; row < to; row++) {
            if (values.values()[row] instanceof BigDecimal value) {
                int group = groups[row];
                sums[group] = state[at(group)]++ == 0 ? value : sums[group].add(value);
            }
        }
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        if (state[at(group)] > 0) {
            into.add(
                    averages
                            ? Operation.quotient(
                                    sums[group], BigDecimal.valueOf(state[at(group)]), MathContext.UNLIMITED)
                            : sums[group]);
        }
        return state[at(group)] > 0;
    }

    @Override
    public long bytes() {
        return super.bytes() + (long) BYTES_A_SUM * sums.length;
    }
}
