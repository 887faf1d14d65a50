package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import java.math.BigDecimal;

/** The sum or average of Integers. The state is a count and a sum. */
final class IntegerSum extends Tally {
    private final String field;
    private final AggregateType type;

    IntegerSum(Sheet sheet, int column, String field, AggregateType type) {
        super(sheet, column, 2);
        this.field = field;
        this.type = type;
    }

    @Override
    public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
        LongColumn values = (LongColumn) operands.stored(column);
        for (int row = from; row < to; row++) {
            int at = at(groups[row]);
            long value = values.values()[row];
            long sum = state[at + 1] + value;
            if (((state[at + 1] ^ sum) & (value ^ sum)) < 0) {
                errors.add(row, field, "adding " + value + " makes the sum too large for an Integer; use a BigNumber");
            }
            state[at] += values.isNull(row) ? 0 : 1;
            state[at + 1] = sum;
        }
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        long count = state[at(group)];
        long sum = state[at(group) + 1];
        if (count == 0) {
            return false;
        }
        switch (type) {
            case AVERAGE ->
                into.add(sum % count == 0 ? BigDecimal.valueOf(sum / count) : withFraction((double) sum / count));
            case CUM_AVG -> ((ColumnBuilder.Doubles) into).addDouble((double) sum / count);
            default -> ((ColumnBuilder.Longs) into).addLong(sum);
        }
        return true;
    }

    /** {@link GroupOutput} tells by the scale whether an average is whole. */
    private static BigDecimal withFraction(double average) {
        BigDecimal decimal = BigDecimal.valueOf(average);
        return decimal.setScale(Math.max(1, decimal.scale()));
    }
}
