package dev.ladle.steps.mongo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.InetAddress;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.bson.BsonUndefined;
import org.bson.types.Binary;
import org.jspecify.annotations.Nullable;

/** Converts the values of a document to Kettle's types. */
final class MongoValues {
    private MongoValues() {}

    /** Throws IllegalArgumentException or ArithmeticException for a value that the type cannot hold. */
    static @Nullable Object as(ValueType type, @Nullable Object value) {
        if (value == null || value instanceof BsonUndefined) {
            return null;
        }
        return switch (type) {
            case INTEGER ->
                value instanceof Long || value instanceof Integer ? ((Number) value).longValue() : whole(value);
            case NUMBER ->
                value instanceof Number number
                        ? number.doubleValue()
                        : exact(value).doubleValue();
            case BIG_NUMBER -> exact(value);
            case BOOLEAN -> flag(value);
            case DATE, TIMESTAMP -> instant(value);
            case BINARY ->
                value instanceof Binary binary ? binary.getData() : text(value).getBytes(UTF_8);
            case INTERNET_ADDRESS -> InetAddress.ofLiteral(text(value));
            default -> text(value);
        };
    }

    static String text(Object value) {
        return value instanceof Map || value instanceof List || value instanceof Binary
                ? MongoText.json(value)
                : value.toString();
    }

    /** As in Kettle, a stored number loses its fraction, but a text must be whole. */
    private static long whole(Object value) {
        BigDecimal number = exact(value);
        return (value instanceof Number ? number.setScale(0, RoundingMode.DOWN) : number).longValueExact();
    }

    private static BigDecimal exact(Object value) {
        return switch (value) {
            case Date date -> BigDecimal.valueOf(date.toInstant().toEpochMilli());
            case Binary binary -> new BigDecimal(new String(binary.getData(), UTF_8));
            default -> new BigDecimal(value.toString().strip());
        };
    }

    private static boolean flag(Object value) {
        return switch (value) {
            case Boolean flag -> flag;
            case Number number -> number.doubleValue() != 0;
            case Date date -> !date.toInstant().equals(Instant.EPOCH);
            default -> value.toString().matches("(?i)y|yes|t|true|1");
        };
    }

    private static Instant instant(Object value) {
        return switch (value) {
            case Date date -> date.toInstant();
            case Number number -> Instant.ofEpochMilli(number.longValue());
            default -> throw new IllegalArgumentException("not a date");
        };
    }
}
