package dev.ladle.steps.script;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Date;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Values as users' code knows them. They differ from the engine's boxed values only in that dates are {@link Date}s. */
@SuppressWarnings("JavaUtilDate") // Scripts are written against it.
public final class JavaValues {
    private JavaValues() {}

    public static Class<?> classOf(ValueType type) {
        return switch (type) {
            case STRING -> String.class;
            case INTEGER -> Long.class;
            case NUMBER -> Double.class;
            case BIG_NUMBER -> BigDecimal.class;
            case BOOLEAN -> Boolean.class;
            case DATE -> Date.class;
            case TIMESTAMP -> Timestamp.class;
            case BINARY -> byte[].class;
            case INTERNET_ADDRESS -> InetAddress.class;
            case NONE, SERIALIZABLE -> Object.class;
        };
    }

    public static ValueType typeOf(Object value) {
        return switch (value) {
            case CharSequence _, Character _ -> ValueType.STRING;
            case Double _, Float _ -> ValueType.NUMBER;
            case BigDecimal _, BigInteger _ -> ValueType.BIG_NUMBER;
            case Number _ -> ValueType.INTEGER;
            case Boolean _ -> ValueType.BOOLEAN;
            case Timestamp _ -> ValueType.TIMESTAMP;
            case Date _, Instant _ -> ValueType.DATE;
            case byte[] _ -> ValueType.BINARY;
            case InetAddress _ -> ValueType.INTERNET_ADDRESS;
            default -> ValueType.SERIALIZABLE;
        };
    }

    public static @Nullable Object read(Column column, ValueType type, int row) {
        // The commonest types skip the switches on classes, which cost more than a short script.
        if (column.isNull(row)) {
            return null;
        }
        return switch (type) {
            case STRING -> ((TextColumn) column).string(row);
            case INTEGER -> (Object) ((LongColumn) column).values()[row];
            case NUMBER -> (Object) ((DoubleColumn) column).values()[row];
            default -> fromEngine(column.value(type, row), type);
        };
    }

    /** One row of a batch without lazy columns, in an array with room for at least {@code size} values. */
    public static @Nullable Object[] row(Batch rows, int row, int size) {
        Schema schema = rows.schema();
        @Nullable Object[] values = new Object[Math.max(size, schema.size())];
        for (int i = 0; i < schema.size(); i++) {
            values[i] = read(rows.stored(i), schema.field(i).type(), row);
        }
        return values;
    }

    /** What the code may change is copied, since columns are shared. */
    public static @Nullable Object fromEngine(@Nullable Object value, ValueType type) {
        return switch (value) {
            case Instant time when type == ValueType.DATE -> new Date(time.toEpochMilli());
            case Instant time when type == ValueType.TIMESTAMP -> Timestamp.from(time);
            case byte[] bytes -> bytes.clone();
            case null, default -> value;
        };
    }

    /** The engine's value for a field of that type, converted if it is of another. Throws if it cannot be. */
    public static @Nullable Object toEngine(@Nullable Object value, ValueType type, Conversions conversions) {
        if (value == null
                || classOf(type) == Object.class
                || (value.getClass() == classOf(type) && !type.isTemporal() && type != ValueType.BINARY)) {
            return value;
        }
        if (value instanceof Number number && type == ValueType.NUMBER) {
            return number.doubleValue();
        }
        Object own = switch (value) {
            case CharSequence _, Character _ -> value.toString();
            case Integer _, Short _, Byte _ -> ((Number) value).longValue();
            case Float number -> number.doubleValue();
            case BigInteger number -> new BigDecimal(number);
            case Timestamp time -> time.toInstant();
            case Date date -> Instant.ofEpochMilli(date.getTime());
            case byte[] bytes -> bytes.clone();
            default -> value;
        };
        ValueType from = typeOf(value);
        if (from == ValueType.SERIALIZABLE) {
            if (type == ValueType.STRING && hasOwnText(value)) {
                return value.toString();
            }
            throw mismatch(value, type);
        }
        if (own instanceof BigDecimal number && type == ValueType.INTEGER && number.precision() - number.scale() < 19) {
            return number.longValue();
        }
        return from == type ? own : conversions.convert(conversions.newField("", from), type, own);
    }

    /** As a JSON tree or a UUID has, unlike an object that shows only its class and identity. */
    private static boolean hasOwnText(Object value) {
        return !value.toString().startsWith(value.getClass().getName() + "@");
    }

    public static LadleException mismatch(Object value, ValueType type) {
        return new LadleException(RowErrors.quote(value.toString()) + " is a "
                + value.getClass().getName() + ", but the field is of type " + type.label());
    }

    /** One text through a function of the engine's library. */
    public static String through(UnaryOperator<Expression> function, String text) {
        RowErrors errors = new RowErrors();
        Column result = function.apply(Expression.constant(ValueType.STRING, text))
                .evaluate(new Batch(Schema.EMPTY, 1), errors);
        errors.throwFirst();
        return Objects.toString(result.value(ValueType.STRING, 0), "");
    }
}
