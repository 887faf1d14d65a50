package dev.ladle.engine.function;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowError;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives a value for each row of a batch. Functions take expressions and return one, having settled types, masks and loops
 * once; the result may be evaluated by several threads at a time.
 *
 * @param field the type and format of the values, and the name by which errors speak of them
 * @param isConstant whether it gives the same value for every row, and never fails
 */
public record Expression(Field field, Evaluation evaluation, boolean isConstant) {
    private static final Batch ONE_ROW = new Batch(Schema.EMPTY, 1);

    @FunctionalInterface
    public interface Evaluation {
        Column apply(Batch rows, RowErrors errors);
    }

    @FunctionalInterface
    interface Combiner {
        Column apply(Column first, Column second, RowErrors errors);
    }

    public Expression(Field field, Evaluation evaluation) {
        this(field, evaluation, false);
    }

    public static Expression column(Schema schema, int index) {
        return new Expression(schema.field(index), (rows, errors) -> rows.column(index, errors));
    }

    public static Expression column(Schema schema, String name) {
        return column(schema, schema.require(name));
    }

    /** The value is of the Java class that {@link ValueType} names. */
    public static Expression constant(Field field, @Nullable Object value) {
        return repeating(field, Column.repeat(field.type(), value, 1));
    }

    public static Expression constant(ValueType type, @Nullable Object value) {
        return constant(Field.of("", type), value);
    }

    private static Expression repeating(Field field, Column one) {
        return new Expression(field, (rows, errors) -> one.take(new int[rows.size()], rows.size()), true);
    }

    public ValueType type() {
        return field.type();
    }

    public String name() {
        return field.name();
    }

    /** The same values under another name or format. */
    public Expression as(Field other) {
        return new Expression(other, evaluation, isConstant);
    }

    /** A row that fails is added to {@code errors} and comes out null. The column is never lazy. */
    public Column evaluate(Batch rows, RowErrors errors) {
        return evaluation.apply(rows, errors);
    }

    /** Gives a column for the whole batch, but reports only the errors that a row-by-row evaluation would have met. */
    public Column evaluate(Batch rows, IntPredicate wanted, RowErrors errors) {
        RowErrors all = new RowErrors();
        Column column = evaluate(rows, all);
        if (!all.isEmpty()) {
            for (RowError error : all.all()) {
                if (wanted.test(error.row())) {
                    errors.add(error.row(), error.field(), error.message());
                }
            }
        }
        return column;
    }

    /** The value of a constant; null for a null, and for any other expression. */
    public @Nullable Object constantValue() {
        return isConstant ? evaluate(ONE_ROW, new RowErrors()).value(type(), 0) : null;
    }

    /** Applies a function of one column. A constant stays one, unless the function refuses it. */
    public Expression map(ValueType type, Converter function) {
        Expression mapped = new Expression(
                Field.of(name(), type), (rows, errors) -> function.convert(evaluate(rows, errors), errors));
        if (isConstant) {
            RowErrors errors = new RowErrors();
            Column one = mapped.evaluate(ONE_ROW, errors);
            if (errors.isEmpty()) {
                return repeating(mapped.field, one);
            }
        }
        return mapped;
    }

    /** Applies a function of two columns that gives null for a null, so the second cannot fail where the first is one. */
    Expression combine(Expression other, ValueType type, Combiner function) {
        return new Expression(Field.of(name(), type), (rows, errors) -> {
            Column first = evaluate(rows, errors);
            return function.apply(first, other.evaluate(rows, row -> !first.isNull(row), errors), errors);
        });
    }
}
