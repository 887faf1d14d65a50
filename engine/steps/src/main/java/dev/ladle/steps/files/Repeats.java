package dev.ladle.steps.files;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills the gaps of some fields with the value of the row before, from batch to batch. */
public final class Repeats {
    private final int[] fields;
    private final @Nullable Column[] previous;

    /** Takes the positions of the fields that repeat. */
    public Repeats(IntStream fields) {
        this.fields = fields.toArray();
        previous = new Column[this.fields.length];
    }

    public boolean isEmpty() {
        return fields.length == 0;
    }

    public void forget() {
        Arrays.fill(previous, null);
    }

    public Batch fill(Batch rows) {
        Batch filled = rows;
        for (int i = 0; i < fields.length; i++) {
            Column column = rows.column(fields[i]);
            ColumnBuilder result =
                    ColumnBuilder.of(rows.schema().field(fields[i]).type(), rows.size());
            Column source = previous[i];
            int sourceRow = 0;
            for (int row = 0; row < rows.size(); row++) {
                boolean isGap = column instanceof TextColumn text ? text.length(row) == 0 : column.isNull(row);
                if (!isGap) {
                    source = column;
                    sourceRow = row;
                }
                result.addFrom(source == null ? column : source, source == null ? row : sourceRow);
            }
            previous[i] = source == null
                    ? null
                    : source.take(new int[] {sourceRow}, 1).compact();
            filled = filled.with(fields[i], result.build());
        }
        return filled;
    }
}
