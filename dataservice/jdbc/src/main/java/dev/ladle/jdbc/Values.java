package dev.ladle.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.HashMap;
import java.util.Map;
import javax.sql.rowset.serial.SerialBlob;
import javax.sql.rowset.serial.SerialClob;
import org.jspecify.annotations.Nullable;

/** Turns a value into the class that a getter returns. A number that does not fit is an error. */
final class Values {
    private interface Conversion {
        Object of(Object value) throws SQLException;
    }

    private static final Map<Class<?>, Conversion> CONVERSIONS = new HashMap<>();

    static {
        define(Values::text, String.class);
        define(Values::decimal, BigDecimal.class);
        define(value -> decimal(value).toBigInteger(), BigInteger.class);
        define(Values::whole, long.class, Long.class);
        define(value -> Math.toIntExact(whole(value)), int.class, Integer.class);
        define(value -> BigDecimal.valueOf(whole(value)).shortValueExact(), short.class, Short.class);
        define(value -> BigDecimal.valueOf(whole(value)).byteValueExact(), byte.class, Byte.class);
        define(value -> number(value).doubleValue(), double.class, Double.class);
        define(value -> number(value).floatValue(), float.class, Float.class);
        define(Values::truth, boolean.class, Boolean.class);
        define(Values::bytes, byte[].class);
        define(value -> new ByteArrayInputStream(bytes(value)), InputStream.class);
        define(value -> new SerialBlob(bytes(value)), Blob.class);
        define(value -> new StringReader(text(value)), Reader.class);
        define(value -> new SerialClob(text(value).toCharArray()), Clob.class);
        define(Values::time, Timestamp.class);
        define(value -> Date.valueOf(local(value).toLocalDate()), Date.class);
        define(value -> Time.valueOf(local(value).toLocalTime()), Time.class);
        define(value -> time(value).toInstant(), Instant.class);
        define(value -> time(value).toInstant().atOffset(ZoneOffset.UTC), OffsetDateTime.class);
        define(value -> time(value).toInstant().atZone(ZoneId.systemDefault()), ZonedDateTime.class);
        define(Values::local, LocalDateTime.class);
        define(value -> local(value).toLocalDate(), LocalDate.class);
        define(value -> local(value).toLocalTime(), LocalTime.class);
    }

    private Values() {}

    static Object as(Class<?> type, Object value) throws SQLException {
        Class<?> own = value.getClass();
        boolean fits = type == own
                || type == Object.class
                || (type == long.class && own == Long.class)
                || (type == double.class && own == Double.class);
        return fits ? value : converted(type, value);
    }

    /** The detail is a getter's second argument: a scale, or the calendar in whose zone a day is meant. */
    static Object as(Class<?> type, Object value, Object detail) throws SQLException {
        if (detail instanceof Integer) {
            return ((BigDecimal) as(type, value)).setScale((Integer) detail, RoundingMode.HALF_UP);
        }
        if (detail instanceof Calendar && type != Timestamp.class) {
            Instant instant = (Instant) as(Instant.class, value);
            LocalDateTime there = LocalDateTime.ofInstant(
                    instant, ((Calendar) detail).getTimeZone().toZoneId());
            return as(type, Timestamp.valueOf(there));
        }
        return as(type, value);
    }

    /** What a getter returns for null. */
    static @Nullable Object nothing(Class<?> type) throws SQLException {
        return type.isPrimitive() ? as(type, 0L) : null;
    }

    static byte[] bytesOf(InputStream in, long most) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] block = new byte[8192];
        int count;
        while (all.size() < most && (count = in.read(block, 0, (int) Math.min(block.length, most - all.size()))) >= 0) {
            all.write(block, 0, count);
        }
        return all.toByteArray();
    }

    private static Object converted(Class<?> type, Object value) throws SQLException {
        Conversion conversion = CONVERSIONS.get(type);
        if (conversion == null && type.isInstance(value)) {
            return value;
        }
        if (conversion == null) {
            throw Errors.unsupported("Reading a " + type.getName());
        }
        try {
            return conversion.of(value);
        } catch (ArithmeticException | IllegalArgumentException e) {
            throw new SQLDataException(
                    "'" + text(value) + "' cannot be read as " + type.getSimpleName() + ".",
                    e instanceof ArithmeticException ? "22003" : "22018",
                    e);
        }
    }

    private static void define(Conversion conversion, Class<?>... types) {
        for (Class<?> type : types) {
            CONVERSIONS.put(type, conversion);
        }
    }

    private static String text(Object value) {
        if (value instanceof byte[]) {
            byte[] bytes = (byte[]) value;
            StringBuilder hex = new StringBuilder();
            for (byte each : bytes) {
                hex.append(Character.forDigit((each >> 4) & 15, 16)).append(Character.forDigit(each & 15, 16));
            }
            return hex.toString();
        }
        return value instanceof BigDecimal ? ((BigDecimal) value).toPlainString() : value.toString();
    }

    private static byte[] bytes(Object value) {
        return value instanceof byte[] ? (byte[]) value : text(value).getBytes(UTF_8);
    }

    private static Number number(Object value) {
        return value instanceof Number ? (Number) value : decimal(value);
    }

    private static BigDecimal decimal(Object value) {
        if (value instanceof Boolean) {
            return (Boolean) value ? BigDecimal.ONE : BigDecimal.ZERO;
        }
        return value instanceof BigDecimal
                ? (BigDecimal) value
                : new BigDecimal(value.toString().trim());
    }

    /** As in other drivers, a fraction is dropped. */
    private static long whole(Object value) {
        return value instanceof Long
                ? (Long) value
                : decimal(value).setScale(0, RoundingMode.DOWN).longValueExact();
    }

    private static boolean truth(Object value) {
        if (value instanceof Boolean) {
            return (Boolean) value;
        }
        if (value instanceof String && ((String) value).matches("(?i)true|yes|y|false|no|n")) {
            return ((String) value).matches("(?i)true|yes|y");
        }
        return number(value).doubleValue() != 0;
    }

    private static Timestamp time(Object value) {
        if (value instanceof Timestamp) {
            return (Timestamp) value;
        }
        String text = value.toString().trim().replace('T', ' ');
        return Timestamp.valueOf(text.contains(" ") ? text : text + " 00:00:00");
    }

    private static LocalDateTime local(Object value) {
        return time(value).toLocalDateTime();
    }
}
