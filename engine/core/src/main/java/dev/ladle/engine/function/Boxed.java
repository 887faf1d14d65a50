package dev.ladle.engine.function;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a function of one row's boxed values into a function of columns; for those too rare to earn a loop. */
public final class Boxed {
    private Boxed() {}

    @FunctionalInterface
    public interface Body {
        /** No argument is null. May throw {@link BadArgument}. */
        @Nullable
        Object apply(Object[] arguments);
    }

    /** A quicker way to a text function's result, on the bytes of one row, which is not null. */
    @FunctionalInterface
    public interface Shortcut {
        /** Either adds the result, or adds nothing and returns false. */
        boolean add(TextColumn text, int row, ColumnBuilder.Texts results);
    }

    public static Expression of(ValueType result, Body body, Expression... arguments) {
        return new Expression(Field.of(arguments[0].name(), result), (rows, errors) -> {
            Column[] columns = new Column[arguments.length];
            for (int i = 0; i < columns.length; i++) {
                columns[i] = arguments[i].evaluate(rows, row -> !anyNull(columns, row), errors);
            }
            ColumnBuilder results = ColumnBuilder.of(result, rows.size());
            for (int row = 0; row < rows.size(); row++) {
                results.add(anyNull(columns, row) ? null : apply(body, arguments, columns, row, errors));
            }
            return results.build();
        });
    }

    /** A function from String to String, whose body gets the rows that the shortcut does not take. */
    public static Expression rewriting(Expression text, Shortcut shortcut, Function<String, @Nullable Object> body) {
        Expression[] arguments = {text};
        Body boxed = values -> body.apply((String) values[0]);
        return new Expression(Field.of(text.name(), ValueType.STRING), (rows, errors) -> {
            TextColumn texts = (TextColumn) text.evaluate(rows, errors);
            Column[] columns = {texts};
            ColumnBuilder.Texts results = new ColumnBuilder.Texts(rows.size());
            for (int row = 0; row < rows.size(); row++) {
                if (texts.isNull(row)) {
                    results.addNull();
                } else if (!shortcut.add(texts, row, results)) {
                    results.add(apply(boxed, arguments, columns, row, errors));
                }
            }
            return results.build();
        });
    }

    /** A function of one String. */
    public static Expression ofText(ValueType result, Expression text, Function<String, @Nullable Object> body) {
        return of(result, arguments -> body.apply((String) arguments[0]), text);
    }

    /** Looks at the columns that have been evaluated so far. */
    private static boolean anyNull(Column[] columns, int row) {
        for (Column column : columns) {
            if (column != null && column.isNull(row)) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Object apply(
            Body body, Expression[] arguments, Column[] columns, int row, RowErrors errors) {
        Object[] values = new Object[columns.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = Objects.requireNonNull(columns[i].value(arguments[i].type(), row));
        }
        try {
            return body.apply(values);
        } catch (BadArgument e) {
            errors.add(
                    row,
                    arguments[e.index()].name(),
                    RowErrors.quote(values[e.index()].toString()) + " " + e.getMessage());
            return null;
        }
    }
}
