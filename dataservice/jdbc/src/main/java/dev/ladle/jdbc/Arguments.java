package dev.ladle.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Base64;
import java.util.Calendar;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes the value of a question mark as the server reads it: its type, a colon, and its text. */
final class Arguments {
    static final String NULL = "null:";
    static final String ZERO = "integer:0";

    private Arguments() {}

    /** The detail is the setter's third argument: a calendar, a stream's length or the SQL type to convert to. */
    static String encoded(String setter, @Nullable Object given, @Nullable Object detail) throws SQLException {
        if (given == null || setter.equals("setNull")) {
            return NULL;
        }
        if (setter.equals("setObject") && detail instanceof Integer) {
            return encoded(converted(contentOf(given, Long.MAX_VALUE), (Integer) detail));
        }
        Object value = contentOf(given, detail instanceof Number ? ((Number) detail).longValue() : Long.MAX_VALUE);
        if (setter.equals("setAsciiStream")) {
            return encoded(new String((byte[]) value, UTF_8));
        }
        if (given instanceof Date && detail instanceof Calendar) {
            ZoneId zone = ((Calendar) detail).getTimeZone().toZoneId();
            return encoded(((Date) given).toLocalDate().atStartOfDay(zone));
        }
        return encoded(value);
    }

    private static String encoded(Object value) throws SQLException {
        if (value instanceof CharSequence || value instanceof Character || value instanceof UUID) {
            return "text:" + value;
        }
        if (value instanceof BigDecimal || value instanceof BigInteger) {
            return "decimal:" + value;
        }
        if (value instanceof Double || value instanceof Float) {
            return "number:" + value;
        }
        if (value instanceof Number) {
            return "integer:" + value;
        }
        if (value instanceof Boolean) {
            return "boolean:" + value;
        }
        if (value instanceof byte[]) {
            return "binary:" + Base64.getEncoder().encodeToString((byte[]) value);
        }
        return "timestamp:" + instantOf(value);
    }

    // JDBC's own date classes are subclasses of the old Date.
    @SuppressWarnings("JavaUtilDate")
    private static Instant instantOf(Object value) throws SQLException {
        if (value instanceof Timestamp) {
            return ((Timestamp) value).toInstant();
        }
        if (value instanceof java.util.Date) {
            return Instant.ofEpochMilli(((java.util.Date) value).getTime());
        }
        if (value instanceof LocalDate) {
            return ((LocalDate) value).atStartOfDay(ZoneId.systemDefault()).toInstant();
        }
        if (value instanceof LocalDateTime) {
            return ((LocalDateTime) value).atZone(ZoneId.systemDefault()).toInstant();
        }
        if (value instanceof Instant || value instanceof OffsetDateTime || value instanceof ZonedDateTime) {
            return Instant.from((TemporalAccessor) value);
        }
        throw Errors.of("22005", "A " + value.getClass().getName() + " cannot be the value of a question mark.");
    }

    private static Object converted(Object value, int sqlType) throws SQLException {
        ColumnType type = ColumnType.ofSqlType(sqlType);
        boolean isTime = type == ColumnType.TIMESTAMP && !(value instanceof String);
        return type == null || isTime ? value : Values.as(type.javaClass, value);
    }

    private static Object contentOf(Object value, long length) throws SQLException {
        if (value instanceof Blob) {
            return contentOf(((Blob) value).getBinaryStream(), length);
        }
        if (value instanceof Clob) {
            return contentOf(((Clob) value).getCharacterStream(), length);
        }
        try {
            if (value instanceof InputStream) {
                return Values.bytesOf((InputStream) value, length);
            }
            return value instanceof Reader ? textOf((Reader) value, length) : value;
        } catch (IOException e) {
            throw new SQLException("Cannot read the value's stream: " + e, "22000", e);
        }
    }

    private static String textOf(Reader in, long length) throws IOException {
        StringBuilder text = new StringBuilder();
        int character;
        while (text.length() < length && (character = in.read()) >= 0) {
            text.append((char) character);
        }
        return text.toString();
    }
}
