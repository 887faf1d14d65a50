package dev.ladle.engine.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fits SQLite's values, any of which may stand in any column, to the type of a field. */
final class SqliteValues {
    private static final long LARGEST_EXACT_DOUBLE = 1L << 53;

    private SqliteValues() {}

    /** The given type if it can hold the value, or else one that can. */
    static ValueType widened(ValueType type, @Nullable Object value) {
        if (type == ValueType.STRING) {
            return value instanceof byte[] bytes && !Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8))
                    ? ValueType.BINARY
                    : type;
        }
        if (!type.isNumeric()) {
            return type;
        }
        return switch (value) {
            case String text when !text.isBlank() -> ValueType.STRING;
            case byte[] _ -> ValueType.BINARY;
            case Double number when type == ValueType.INTEGER && !isWhole(number) -> ValueType.NUMBER;
            case Long whole
            when type == ValueType.NUMBER && Math.abs(whole) > LARGEST_EXACT_DOUBLE -> ValueType.BIG_NUMBER;
            case null, default -> type;
        };
    }

    /** The value as the field's type has it. Fails rather than lose any of it. */
    static @Nullable Object fit(Field field, @Nullable Object value) {
        ValueType type = field.type();
        if (type == ValueType.STRING && value != null) {
            return value instanceof byte[] bytes ? new String(bytes, UTF_8) : value.toString();
        }
        if (type == ValueType.BINARY && value != null) {
            return value instanceof byte[] ? value : value.toString().getBytes(UTF_8);
        }
        return switch (value) {
            case null -> null;
            case String text when text.isBlank() -> null;
            case Instant instant -> instant;
            case Number number when type == ValueType.BOOLEAN -> number.doubleValue() != 0;
            case String text when type == ValueType.BOOLEAN && text.matches("(?i)y|yes|t|true") -> true;
            case String text when type == ValueType.BOOLEAN && text.matches("(?i)n|no|f|false") -> false;
            case Number number when type == ValueType.NUMBER -> number.doubleValue();
            case Long whole when type == ValueType.BIG_NUMBER -> BigDecimal.valueOf(whole);
            case Double number
            when type == ValueType.BIG_NUMBER && Double.isFinite(number) -> BigDecimal.valueOf(number);
            case Number number
            when type == ValueType.INTEGER && (number instanceof Long || isWhole(number.doubleValue())) ->
                number.longValue();
            default -> throw misfit(field, value);
        };
    }

    /** A date in one of the forms that SQLite's own functions read; empty for other text. */
    static Optional<Instant> date(String text, ZoneId zone) {
        try {
            String iso = text.strip().replace(' ', 'T');
            return Optional.of(
                    switch (DateTimeFormatter.ISO_DATE_TIME.parseBest(
                            iso.contains("T") ? iso : iso + "T00:00", Instant::from, LocalDateTime::from)) {
                        case LocalDateTime local -> local.atZone(zone).toInstant();
                        case TemporalAccessor exact -> Instant.from(exact);
                    });
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }

    static LadleException misfit(Field field, Object value) {
        return new LadleException(
                "The column '" + field.name() + "' is read as " + field.type().label() + " but holds "
                        + (value instanceof byte[] ? "a BLOB" : RowErrors.quote(value.toString()))
                        + ". Give it one type with CAST in the query.");
    }

    private static boolean isWhole(double number) {
        return number == Math.rint(number) && Math.abs(number) <= LARGEST_EXACT_DOUBLE;
    }
}
