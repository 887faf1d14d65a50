package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;

/** How many values, or rows, a group has. */
final class Count extends Tally {
    /** In place of a column: counts every row. */
    static final int ROWS = -1;

    private final boolean emptyIsNull;

    Count(Sheet sheet, int column, boolean emptyIsNull) {
        super(sheet, column, 1);
        this.emptyIsNull = emptyIsNull;
    }

    @Override
    public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
        Column values = column == ROWS ? null : operands.stored(column);
        if (emptyIsNull && values instanceof TextColumn text) {
            for (int row = from; row < to; row++) {
                state[at(groups[row])] += text.length(row) == 0 ? 0 : 1;
            }
        } else {
            for (int row = from; row < to; row++) {
                state[at(groups[row])] += values != null && values.isNull(row) ? 0 : 1;
            }
        }
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        ((ColumnBuilder.Longs) into).addLong(state[at(group)]);
        return true;
    }
}
