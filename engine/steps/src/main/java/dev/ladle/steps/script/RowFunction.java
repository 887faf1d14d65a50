package dev.ladle.steps.script;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Code that computes one value from some fields of a row. Several threads may use it at once. */
public record RowFunction(List<Integer> fields, Body body, Shortcut shortcut) {
    public RowFunction(List<Integer> fields, Body body) {
        this(fields, body, (_, _, _, _) -> Optional.empty());
    }

    /** Gives the body's results for many rows at once, where it can. */
    @FunctionalInterface
    public interface Shortcut {
        Optional<Partial> apply(Column[] columns, ValueType[] types, int size, ValueType result);
    }

    /** The results of all rows but those that are left to the body. */
    public record Partial(Column column, Selection left) {}

    @FunctionalInterface
    public interface Body {
        /** Takes and gives {@link JavaValues}. A {@link LadleException} fails the row. */
        @Nullable
        Object apply(@Nullable Object[] values);
    }

    /** The places of the fields whose names stand in the code as whole words. Of equal names, the first counts. */
    public static List<Integer> fieldsNamedIn(String code, Schema schema) {
        List<String> names = schema.names();
        return IntStream.range(0, names.size())
                .filter(index -> names.indexOf(names.get(index)) == index && mentions(code, names.get(index)))
                .boxed()
                .toList();
    }

    public static boolean mentions(String code, String name) {
        String part = "\\p{javaJavaIdentifierPart}";
        return !name.isEmpty()
                && Pattern.compile("(?<!" + part + ")" + Pattern.quote(name) + "(?!" + part + ")")
                        .matcher(code)
                        .find();
    }

    /** Rows that fail here come out null. The body is not run for those that have failed before. */
    public Column evaluate(Batch rows, Field result, Conversions conversions, RowErrors errors) {
        Column[] columns =
                fields.stream().map(index -> rows.column(index, errors)).toArray(Column[]::new);
        ValueType[] types =
                fields.stream().map(index -> rows.schema().field(index).type()).toArray(ValueType[]::new);
        Optional<Partial> known = shortcut.apply(columns, types, rows.size(), result.type());
        Selection left = known.map(Partial::left).orElse(Selection.all(rows.size()));
        if (known.isPresent() && left.count() == 0) {
            return known.get().column();
        }
        ColumnBuilder results = ColumnBuilder.of(result.type(), rows.size());
        @Nullable Object[] values = new Object[columns.length];
        for (int next = 0; next < left.count(); next++) {
            int row = left.rows()[next];
            fillUpTo(row, known, results);
            for (int i = 0; i < values.length; i++) {
                values[i] = JavaValues.read(columns[i], types[i], row);
            }
            try {
                boolean failed = !errors.isEmpty() && errors.has(row);
                results.add(failed ? null : JavaValues.toEngine(body.apply(values), result.type(), conversions));
            } catch (LadleException e) {
                errors.add(row, result.name(), LadleException.describe(e));
                results.addNull();
            }
        }
        fillUpTo(rows.size(), known, results);
        return results.build();
    }

    private static void fillUpTo(int row, Optional<Partial> known, ColumnBuilder results) {
        if (results.size() < row) {
            results.addRange(known.orElseThrow().column(), results.size(), row);
        }
    }
}
