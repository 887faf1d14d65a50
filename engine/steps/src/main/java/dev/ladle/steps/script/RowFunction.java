package dev.ladle.steps.script;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Code that computes one value from some fields of a row. Several threads may use it at once. */
public record RowFunction(List<Integer> fields, Body body) {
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

    /** Rows that have failed before, or fail here, come out null. */
    public Column evaluate(Batch rows, Field result, Conversions conversions, RowErrors errors) {
        Column[] columns =
                fields.stream().map(index -> rows.column(index, errors)).toArray(Column[]::new);
        ValueType[] types =
                fields.stream().map(index -> rows.schema().field(index).type()).toArray(ValueType[]::new);
        ColumnBuilder results = ColumnBuilder.of(result.type(), rows.size());
        @Nullable Object[] values = new Object[columns.length];
        for (int row = 0; row < rows.size(); row++) {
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
        return results.build();
    }
}
