package dev.ladle.dataservice.expression;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Rounding;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** SQL's conversions. Unlike Kettle's they read and write one spelling, whatever the mask or the locale. */
public final class SqlCasts {
    private static final List<ValueType> TARGETS = List.of(
            ValueType.STRING,
            ValueType.INTEGER,
            ValueType.NUMBER,
            ValueType.BIG_NUMBER,
            ValueType.BOOLEAN,
            ValueType.DATE,
            ValueType.TIMESTAMP,
            ValueType.BINARY);
    /** Within each list, a later type holds the values of an earlier one. */
    private static final List<List<ValueType>> WIDENINGS = List.of(
            List.of(ValueType.BOOLEAN, ValueType.INTEGER, ValueType.NUMBER, ValueType.BIG_NUMBER),
            List.of(ValueType.DATE, ValueType.TIMESTAMP));

    private static final int MOST_PLAIN_ZEROS = 100;

    private SqlCasts() {}

    static void declare(SqlFunctions table) {
        TARGETS.forEach(type -> table.unary(functionTo(type), value -> to(type, value)));
    }

    public static String functionTo(ValueType type) {
        return "TO_" + type.code().toUpperCase(Locale.ROOT);
    }

    /** A service's field as SQL sees it: compared exactly, and as text if SQL has no such type. */
    public static Field inSql(Field field) {
        return TARGETS.contains(field.type())
                ? field.withOrdering(Ordering.NATURAL).withFormat(field.format().withTrim(Trim.NONE))
                : Field.of(field.name(), ValueType.STRING);
    }

    /** The type that holds the values of both, if they are of one kind. */
    public static Optional<ValueType> wider(ValueType first, ValueType second) {
        if (first == second || first == ValueType.NONE || second == ValueType.NONE) {
            return Optional.of(first == ValueType.NONE ? second : first);
        }
        return WIDENINGS.stream()
                .filter(types -> types.contains(first) && types.contains(second))
                .map(types -> types.indexOf(first) > types.indexOf(second) ? first : second)
                .findFirst();
    }

    /** The values in one type, which is String if texts are mixed with others. */
    static List<Expression> alike(List<Expression> values) {
        ValueType type = values.stream().anyMatch(value -> value.type() == ValueType.STRING)
                ? ValueType.STRING
                : values.stream().map(Expression::type).reduce(ValueType.NONE, SqlCasts::requireWider);
        return values.stream().map(value -> to(type, value)).toList();
    }

    static ValueType requireWider(ValueType first, ValueType second) {
        return wider(first, second)
                .orElseThrow(() -> new LadleException("Values of the types " + first.label() + " and " + second.label()
                        + " do not go together. Use CAST."));
    }

    public static Expression to(ValueType type, Expression value) {
        if (value.type() == type) {
            return value;
        }
        if (value.type() == ValueType.NONE) {
            return Expression.constant(type, null);
        }
        if (type == ValueType.STRING) {
            return text(value);
        }
        if (value.type() == ValueType.STRING) {
            return Boxed.ofText(type, value, text -> SqlSpellings.read(type, text));
        }
        requireWider(value.type(), type);
        boolean cuts = type == ValueType.INTEGER && value.type() == ValueType.NUMBER;
        Functions library = SqlFunctions.LIBRARY;
        return library.casts().to(type, cuts ? library.rounding().round(value, Rounding.Mode.DOWN) : value);
    }

    static Expression truth(Expression value) {
        if (value.type() != ValueType.BOOLEAN && value.type() != ValueType.NONE) {
            throw misfit("A condition", value);
        }
        return to(ValueType.BOOLEAN, value);
    }

    static Expression number(Expression value) {
        if (value.type().isNumeric()) {
            return value;
        }
        if (value.type() == ValueType.NONE || value.type() == ValueType.BOOLEAN) {
            return to(ValueType.INTEGER, value);
        }
        throw misfit("A number", value);
    }

    static Expression integer(Expression value) {
        return to(ValueType.INTEGER, number(value));
    }

    static Expression date(Expression value) {
        if (value.type().isNumeric() || value.type() == ValueType.BOOLEAN) {
            throw misfit("A date", value);
        }
        return value.type().isTemporal() ? value : to(ValueType.DATE, value);
    }

    static Expression text(Expression value) {
        return switch (value.type()) {
            case STRING, NONE -> to(ValueType.STRING, value);
            case INTEGER -> SqlFunctions.LIBRARY.casts().plainText(value);
            case DATE, TIMESTAMP -> SqlDates.text(value);
            case NUMBER, BIG_NUMBER, BOOLEAN -> Boxed.of(ValueType.STRING, arguments -> plain(arguments[0]), value);
            default -> SqlFunctions.LIBRARY.casts().text(value);
        };
    }

    /** A text that must be the same for all rows, such as a mask. */
    static String fixedText(Expression value, String what) {
        if (value.constantValue() instanceof String text) {
            return text;
        }
        throw new LadleException("The " + what + " must be a text in single quotes.");
    }

    /** Kettle tells -0.0 from 0.0 when it compares and groups; SQL does not. */
    public static DoubleColumn withOneZero(DoubleColumn column) {
        double[] values = column.values();
        for (int row = 0; row < column.size(); row++) {
            if (Double.doubleToRawLongBits(values[row]) == Long.MIN_VALUE) {
                double[] mended = new double[column.size()];
                Arrays.setAll(mended, index -> values[index] + 0.0);
                return new DoubleColumn(mended, column.nulls(), mended.length);
            }
        }
        return column;
    }

    private static String plain(Object value) {
        Object exact = value instanceof Double number && Double.isFinite(number) ? BigDecimal.valueOf(number) : value;
        return exact instanceof BigDecimal decimal && Math.abs((long) decimal.scale()) <= MOST_PLAIN_ZEROS
                ? decimal.toPlainString()
                : exact.toString();
    }

    private static LadleException misfit(String wanted, Expression value) {
        String what = value.name().isEmpty() ? "the value" : "'" + value.name() + "'";
        return new LadleException(wanted + " is needed here, but " + what + " is of type "
                + value.type().label() + ".");
    }
}
