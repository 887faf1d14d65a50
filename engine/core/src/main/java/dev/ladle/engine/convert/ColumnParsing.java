package dev.ladle.engine.convert;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import org.jspecify.annotations.Nullable;

/** The parsing of one column. The rows that a parser's fast path declines go through {@link #parseOrNull}. */
abstract class ColumnParsing<T> {
    final TextColumn text;
    final NullRows nulls;
    private final Field reported;
    private final RowErrors errors;

    ColumnParsing(Field field, TextColumn text, RowErrors errors) {
        this.reported = field;
        this.text = text;
        this.errors = errors;
        this.nulls = new NullRows(null, text.size());
    }

    /** Throws {@link BadValue} for a text that is none. */
    abstract T parse(String value);

    /** An empty or a bad text makes its row null. */
    final @Nullable T parseOrNull(int row) {
        if (text.length(row) > 0) {
            try {
                return parse(text.string(row));
            } catch (BadValue bad) {
                bad.report(errors, row, reported);
            }
        }
        nulls.add(row);
        return null;
    }
}
