package dev.ladle.steps.statistics;

import dev.ladle.engine.hash.KeptRows;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;

/** One of a group's values, of any type: its first row's, until a later one is better. */
final class Pick implements Aggregator {
    private final int column;
    private final AggregateType type;
    private final ValueOrder order;
    private final boolean skipsEmpty;
    private final boolean nullIsLeast;
    private final KeptRows kept;
    private Column keptValues;

    /** @param skipsEmpty an empty text is passed over like a null, as Kettle's Memory group by does */
    Pick(Schema operands, int column, AggregateType type, ValueOrder order, boolean skipsEmpty, boolean nullIsLeast) {
        this.column = column;
        this.type = type;
        this.order = order;
        this.skipsEmpty = skipsEmpty;
        this.nullIsLeast = nullIsLeast;
        kept = new KeptRows(operands, column);
        keptValues = kept.column(0);
    }

    @Override
    public void add(Batch operands, int[] groups, int from, int to, RowErrors errors) {
        Column values = operands.stored(column);
        for (int row = from; row < to; row++) {
            int group = groups[row];
            if (group == kept.size() || beats(values, row, kept.rowOf(group))) {
                kept.put(group, operands, row);
                keptValues = kept.column(0);
            }
        }
    }

    private boolean beats(Column values, int row, int keptRow) {
        return switch (type) {
            case MAX -> order.compare(values, row, keptValues, keptRow) > 0;
            case MIN ->
                (nullIsLeast || !(isAbsent(values, row) || isAbsent(keptValues, keptRow)))
                        ? order.compare(values, row, keptValues, keptRow) < 0
                        : !isAbsent(values, row);
            case FIRST -> keptValues.isNull(keptRow) && !isAbsent(values, row);
            case LAST -> !isAbsent(values, row);
            default -> type == AggregateType.LAST_INCL_NULL;
        };
    }

    private boolean isAbsent(Column values, int row) {
        return skipsEmpty ? order.isNull(values, row) : values.isNull(row);
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        int row = kept.rowOf(group);
        if (keptValues.isNull(row)) {
            return false;
        }
        into.addFrom(keptValues, row);
        return true;
    }

    @Override
    public long bytes() {
        return kept.bytes();
    }
}
