package dev.ladle.engine.function;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns as expressions, and expressions as lists. */
final class Samples {
    static final Functions FUNCTIONS = Functions.of(Variables.NONE);

    private Samples() {}

    static Expression column(String name, ValueType type, List<?> values) {
        ColumnBuilder builder = ColumnBuilder.of(type, values.size());
        values.forEach(builder::add);
        Column column = builder.build();
        return new Expression(Field.of(name, type), (rows, errors) -> column);
    }

    static List<Object> results(Expression expression, int size, RowErrors errors) {
        Column column = expression.evaluate(new Batch(Schema.EMPTY, size), errors);
        return IntStream.range(0, size)
                .mapToObj(row -> column.value(expression.type(), row))
                .toList();
    }

    static List<Object> results(Expression expression, int size) {
        RowErrors errors = new RowErrors();
        List<Object> results = results(expression, size, errors);
        errors.throwFirst();
        return results;
    }

    static <T> List<T> generate(int size, Supplier<T> next) {
        return Stream.generate(next).limit(size).toList();
    }
}
