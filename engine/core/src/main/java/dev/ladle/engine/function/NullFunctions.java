package dev.ladle.engine.function;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.TextColumn;
import org.jspecify.annotations.Nullable;

/** Tests for null, and what to do about one. */
public final class NullFunctions {
    private final CastFunctions casts;
    private final boolean emptyIsNull;

    NullFunctions(CastFunctions casts, boolean emptyIsNull) {
        this.casts = casts;
        this.emptyIsNull = emptyIsNull;
    }

    /** An empty text counts as null, unless the run says that they differ. */
    public RowTest isNull(Expression value) {
        return nullness(value, true);
    }

    public RowTest isNotNull(Expression value) {
        return nullness(value, false);
    }

    /** The value or, where it is null, the fallback in its type. An empty text is kept. */
    public Expression orElse(Expression value, Expression fallback) {
        Expression first = casts.to(value.type(), value);
        Expression second = casts.to(value.type(), fallback);
        return new Expression(Field.of(value.name(), value.type()), (rows, errors) -> {
            Column values = first.evaluate(rows, errors);
            Column fallbacks = second.evaluate(rows, values::isNull, errors);
            ColumnBuilder results = ColumnBuilder.of(value.type(), rows.size());
            for (int row = 0; row < rows.size(); row++) {
                results.addFrom(values.isNull(row) ? fallbacks : values, row);
            }
            return results.build();
        });
    }

    /** The value, with an error for each row in which it is null. */
    public Expression required(Expression value, String message) {
        return value.map(value.type(), (column, errors) -> {
                    if (!(column instanceof LongColumn longs && longs.nulls() == null)) {
                        for (int row = 0; row < column.size(); row++) {
                            if (column.isNull(row)) {
                                errors.add(row, value.name(), message);
                            }
                        }
                    }
                    return column;
                })
                .as(value.field());
    }

    private RowTest nullness(Expression value, boolean wanted) {
        return (rows, candidates, errors) -> switch (value.evaluate(rows, candidates::contains, errors)) {
            case TextColumn text when emptyIsNull -> emptiness(text, wanted, candidates);
            case LongColumn longs -> flagged(longs.nulls(), wanted, candidates);
            case DoubleColumn doubles -> flagged(doubles.nulls(), wanted, candidates);
            case Column other -> candidates.where(row -> other.isNull(row) == wanted);
        };
    }

    private static Selection flagged(boolean @Nullable [] nulls, boolean wanted, Selection candidates) {
        if (nulls == null) {
            return wanted ? Selection.NONE : candidates;
        }
        return candidates.where(row -> nulls[row] == wanted);
    }

    private static Selection emptiness(TextColumn text, boolean wanted, Selection candidates) {
        int[] rows = candidates.rows();
        int[] kept = new int[candidates.count()];
        int count = 0;
        for (int i = 0; i < kept.length; i++) {
            kept[count] = rows[i];
            count += (text.length(rows[i]) == 0) == wanted ? 1 : 0;
        }
        return new Selection(kept, count);
    }
}
