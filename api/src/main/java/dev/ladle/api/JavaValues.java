package dev.ladle.api;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.ValueType;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts between a program's values and the engine's. Text is never parsed, and no whole number or time is cut. */
final class JavaValues {
    private static final Map<Class<?>, ValueType> TYPES = Map.ofEntries(
            Map.entry(String.class, ValueType.STRING),
            Map.entry(Long.class, ValueType.INTEGER),
            Map.entry(Integer.class, ValueType.INTEGER),
            Map.entry(Double.class, ValueType.NUMBER),
            Map.entry(BigDecimal.class, ValueType.BIG_NUMBER),
            Map.entry(BigInteger.class, ValueType.BIG_NUMBER),
            Map.entry(Boolean.class, ValueType.BOOLEAN),
            Map.entry(LocalDate.class, ValueType.DATE),
            Map.entry(LocalDateTime.class, ValueType.TIMESTAMP),
            Map.entry(OffsetDateTime.class, ValueType.TIMESTAMP),
            Map.entry(ZonedDateTime.class, ValueType.TIMESTAMP),
            Map.entry(Instant.class, ValueType.TIMESTAMP),
            Map.entry(byte[].class, ValueType.BINARY),
            Map.entry(InetAddress.class, ValueType.INTERNET_ADDRESS));

    private JavaValues() {}

    static ValueType typeOf(String field, Class<?> type) {
        ValueType found = TYPES.get(boxed(type));
        if (found == null) {
            throw new LadleException("'" + field + "' is a " + type.getSimpleName() + ", which no field can hold.");
        }
        return found;
    }

    /** As the nearest class that the engine knows. */
    static @Nullable Object toEngine(@Nullable Object value) {
        return switch (value) {
            case Integer number -> Long.valueOf(number);
            case BigInteger number -> new BigDecimal(number);
            case LocalDate day -> day.atStartOfDay(ZoneId.systemDefault()).toInstant();
            case LocalDateTime time -> time.atZone(ZoneId.systemDefault()).toInstant();
            case OffsetDateTime time -> time.toInstant();
            case ZonedDateTime time -> time.toInstant();
            case null, default -> value;
        };
    }

    /** As a value of a field. */
    static @Nullable Object toEngine(String field, @Nullable Object value, ValueType type) {
        return convert(
                field,
                toEngine(value),
                switch (type) {
                    case STRING -> String.class;
                    case INTEGER -> Long.class;
                    case NUMBER -> Double.class;
                    case BIG_NUMBER -> BigDecimal.class;
                    case BOOLEAN -> Boolean.class;
                    case DATE, TIMESTAMP -> Instant.class;
                    case BINARY -> byte[].class;
                    case INTERNET_ADDRESS -> InetAddress.class;
                    case NONE, SERIALIZABLE -> Object.class;
                });
    }

    /** Converts one of the engine's values. */
    static @Nullable Object convert(String field, @Nullable Object value, Class<?> type) {
        if (value == null || type.isInstance(value) || boxed(type).isInstance(value)) {
            return value;
        }
        Object converted = switch (value) {
            case Number number -> number(number, boxed(type));
            case Instant time -> time(time.atZone(ZoneId.systemDefault()), type);
            default -> null;
        };
        if (converted == null) {
            throw new LadleException(
                    "Field '" + field + "': the " + value.getClass().getSimpleName() + " '" + value
                            + "' cannot be held by " + type.getSimpleName() + ".");
        }
        return converted;
    }

    private static @Nullable Object number(Number number, Class<?> type) {
        try {
            BigDecimal exact = new BigDecimal(number.toString());
            if (type == Long.class) {
                return exact.longValueExact();
            } else if (type == Integer.class) {
                return exact.intValueExact();
            } else if (type == BigInteger.class) {
                return exact.toBigIntegerExact();
            } else if (type == Double.class) {
                return exact.doubleValue();
            }
            return type == BigDecimal.class ? exact : null;
        } catch (ArithmeticException | NumberFormatException _) {
            return null;
        }
    }

    private static @Nullable Object time(ZonedDateTime time, Class<?> type) {
        if (type == LocalDate.class) {
            LocalTime dayStart = time.toLocalDate().atStartOfDay(time.getZone()).toLocalTime();
            return time.toLocalTime().equals(dayStart) ? time.toLocalDate() : null;
        } else if (type == LocalDateTime.class) {
            return time.toLocalDateTime();
        } else if (type == OffsetDateTime.class) {
            return time.toOffsetDateTime();
        }
        return type == ZonedDateTime.class ? time : null;
    }

    private static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
    }
}
