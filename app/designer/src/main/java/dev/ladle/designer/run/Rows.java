package dev.ladle.designer.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.memory.FirstBatches;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows to be looked at. Values become text only when they are asked for.
 *
 * @param isCut whether there may have been more
 */
public record Rows(List<Batch> batches, boolean isCut, Conversions conversions) {
    public Rows(List<Batch> batches, Conversions conversions) {
        this(batches, false, conversions);
    }

    public static Rows of(FirstBatches kept, Conversions conversions) {
        return new Rows(kept.batches(), kept.isFull(), conversions);
    }

    public Schema schema() {
        return batches.isEmpty() ? Schema.EMPTY : batches.getFirst().schema();
    }

    public int size() {
        return batches.stream().mapToInt(Batch::size).sum();
    }

    /** By the field's mask. A lazily read value that cannot be converted shows why. */
    public @Nullable String text(int row, int column) {
        int first = 0;
        for (Batch batch : batches) {
            if (row < first + batch.size()) {
                return column < batch.schema().size() ? text(batch.slice(row - first, row - first + 1), column) : null;
            }
            first += batch.size();
        }
        return null;
    }

    private @Nullable String text(Batch oneRow, int column) {
        try {
            Object value = oneRow.value(column, 0);
            return value == null ? null : conversions.format(oneRow.schema().field(column), value);
        } catch (LadleException e) {
            return "<" + e.getMessage() + ">";
        }
    }
}
