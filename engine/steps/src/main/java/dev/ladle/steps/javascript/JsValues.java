package dev.ladle.steps.javascript;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.Date;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;
import org.mozilla.javascript.Wrapper;
import org.pentaho.di.compatibility.Value;

/** Turns {@link JavaValues} into a script's values and back. */
@SuppressWarnings("JavaUtilDate") // Scripts are written against it.
final class JsValues {
    private static final long LARGEST_EXACT = 1L << 53;

    private JsValues() {}

    /** Texts, numbers and booleans become the script's own. A number that no double holds stays exact until it is computed with. */
    static @Nullable Object toScript(@Nullable Object value, Scriptable scope) {
        if (value == null || value instanceof String || value instanceof Double) {
            return value;
        }
        if (value instanceof Long whole && whole == whole.intValue()) {
            return whole.intValue();
        }
        return switch (value) {
            case Boolean _, Integer _, BigDecimal _, Scriptable _, Undefined _ -> value;
            case Long whole -> whole >= -LARGEST_EXACT && whole <= LARGEST_EXACT ? (Object) whole.doubleValue() : value;
            case Date date -> new DateObject(scope, date);
            default -> Context.javaToJS(value, scope);
        };
    }

    static @Nullable Object unwrapped(@Nullable Object value) {
        return value instanceof Wrapper wrapper ? wrapper.unwrap() : value;
    }

    static boolean isAbsent(@Nullable Object value) {
        return value == null || Undefined.isUndefined(value);
    }

    /** The value for a field of that type. What is not of the type yet is left to the engine's conversions. */
    static @Nullable Object toField(@Nullable Object given, ValueType type) {
        if (given instanceof CharSequence && type == ValueType.STRING) {
            return given.toString();
        }
        Object value = given instanceof Scriptable ? unwrapped(given) : given;
        if (value instanceof Value old) {
            return type == ValueType.STRING && !old.isNull() ? old.toString() : old.as(type);
        }
        if (value == null || (type != ValueType.STRING && Undefined.isUndefined(value))) {
            return null;
        }
        return switch (type) {
            case STRING -> text(given);
            case INTEGER -> whole(value);
            case NUMBER ->
                value instanceof Number number
                        ? (Object) number.doubleValue()
                        : decimal(value).doubleValue();
            case BIG_NUMBER -> decimal(value);
            case DATE, TIMESTAMP -> date(value);
            case BOOLEAN -> value instanceof Scriptable object ? object.getDefaultValue(Boolean.class) : value;
            case BINARY -> value instanceof NativeArray ? Context.jsToJava(value, byte[].class) : value;
            default -> value;
        };
    }

    static String text(@Nullable Object value) {
        return switch (value) {
            case Long whole -> whole.toString();
            case BigDecimal number -> number.stripTrailingZeros().toPlainString();
            case null, default -> Context.toString(value);
        };
    }

    private static Long whole(Object value) {
        if (value instanceof Integer || value instanceof Long) {
            return ((Number) value).longValue();
        }
        if (value instanceof Double number && Math.abs(number) < 0x1p63) {
            return number.longValue();
        }
        BigDecimal number = decimal(value);
        if (Math.abs(number.doubleValue()) > 0x1p63 || number.toBigInteger().bitLength() > 63) {
            throw new LadleException(RowErrors.quote(text(value)) + " is too large for an Integer");
        }
        return number.longValue();
    }

    private static BigDecimal decimal(Object value) {
        String text = value instanceof BigDecimal
                ? value.toString()
                : isDate(value) ? Long.toString(date(value).getTime()) : text(value);
        try {
            return new BigDecimal(text.strip());
        } catch (NumberFormatException e) {
            throw new LadleException(RowErrors.quote(text) + " is not a number", e);
        }
    }

    static boolean isDate(@Nullable Object value) {
        return unwrapped(value) instanceof Date
                || (value instanceof Scriptable object && object.getClassName().equals("Date"));
    }

    /** A date of Java's or of the script's, or its milliseconds. */
    static Date date(@Nullable Object given) {
        Object value = unwrapped(given) instanceof Value old ? old.as(ValueType.DATE) : unwrapped(given);
        if (value instanceof Date date) {
            return date;
        }
        double millis = Context.toNumber(value instanceof Scriptable ? value : text(value));
        if (!Double.isFinite(millis) || text(value).isBlank()) {
            throw new LadleException(RowErrors.quote(text(value)) + " is not a date");
        }
        return new Date(Math.round(millis));
    }
}
