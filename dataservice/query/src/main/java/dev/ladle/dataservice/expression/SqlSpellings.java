package dev.ladle.dataservice.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.function.BadArgument;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads values as SQL and Pentaho's driver spell them. */
final class SqlSpellings {
    private static final Pattern TIME = Pattern.compile(
            "(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?:[ T](\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:\\.(\\d{1,9}))?)?(Z)?)?");

    private SqlSpellings() {}

    /** Null for a blank text. Throws {@link BadArgument}. */
    static @Nullable Object read(ValueType type, String given) {
        String text = given.strip();
        if (type == ValueType.BINARY) {
            return given.getBytes(UTF_8);
        }
        try {
            return text.isEmpty()
                    ? null
                    : switch (type) {
                        case INTEGER ->
                            SqlFunctions.conversions()
                                    .convert(Field.of("", ValueType.BIG_NUMBER), type, new BigDecimal(text));
                        case NUMBER -> number(text);
                        case BIG_NUMBER -> new BigDecimal(text);
                        case BOOLEAN -> truth(text);
                        default -> time(text);
                    };
        } catch (NumberFormatException | LadleException _) {
            throw new BadArgument(0, "is not a number that fits the type " + type.label());
        }
    }

    /**
     * A text that a field is compared with: as SQL spells such a value, or else by the field's mask. A number keeps its
     * fraction even beside an Integer.
     */
    static Expression beside(Field field, String text) {
        ValueType type = field.type() == ValueType.INTEGER ? ValueType.BIG_NUMBER : field.type();
        Object value;
        try {
            value = read(type, text);
        } catch (BadArgument e) {
            value = byMask(field.withType(type), text, e);
        }
        return Expression.constant(type, value);
    }

    private static @Nullable Object byMask(Field field, String text, BadArgument refusal) {
        String message = RowErrors.quote(text) + " " + refusal.getMessage() + ".";
        if (field.format().mask().isEmpty() || field.type() == ValueType.BOOLEAN) {
            throw new LadleException(message);
        }
        try {
            return SqlFunctions.conversions().parse(field, text);
        } catch (LadleException e) {
            throw new LadleException(message, e);
        }
    }

    private static double number(String text) {
        boolean special = text.equals("NaN") || text.endsWith("Infinity");
        return special ? Double.parseDouble(text) : new BigDecimal(text).doubleValue();
    }

    private static boolean truth(String text) {
        return switch (text.toUpperCase(Locale.ROOT)) {
            case "Y", "YES", "TRUE", "1" -> true;
            case "N", "NO", "FALSE", "0" -> false;
            default -> throw new BadArgument(0, "is neither true nor false");
        };
    }

    private static Instant time(String text) {
        Matcher parts = TIME.matcher(text);
        if (parts.matches()) {
            int[] part = IntStream.rangeClosed(1, 6)
                    .map(group -> parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group)))
                    .toArray();
            boolean dayExists =
                    part[1] >= 1 && part[1] <= 12 && part[2] >= 1 && part[2] <= WallClock.daysInMonth(part[0], part[1]);
            if (dayExists && part[3] < 24 && part[4] < 60 && part[5] < 60) {
                String nanos = (Objects.requireNonNullElse(parts.group(7), "") + "000000000").substring(0, 9);
                long local = WallClock.midnight(part[0], part[1], part[2])
                        + ((part[3] * 60L + part[4]) * 60 + part[5]) * 1000;
                long epoch = parts.group(8) == null
                        ? SqlFunctions.conversions().wallClock().toEpoch(local)
                        : local;
                return Instant.ofEpochMilli(epoch).plusNanos(Long.parseLong(nanos));
            }
        }
        throw new BadArgument(0, "is not a date such as 2015-03-18 or 2015-03-18 13:45:00");
    }
}
