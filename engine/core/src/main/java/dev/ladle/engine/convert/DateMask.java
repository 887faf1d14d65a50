package dev.ladle.engine.convert;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Mismatch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@link SimpleDateFormat} pattern with its zone and locale. In a Timestamp's, four to nine S are a fraction. */
final class DateMask {
    /** Stands for the fraction in the JDK's pattern, which knows only milliseconds. */
    private static final String FRACTION = "\u0001";

    private static final int NANO_DIGITS = 9;
    private static final int ROWS_WORTH_COMPILING = 32;
    /** Text after a date that adds nothing to it, such as {@code " 00:00:00.0"}. */
    private static final Pattern EMPTY_REST =
            Pattern.compile("(?:[ T:.,]0[0:.,]*+)?(?<utc> ?(?:Z|UTC|GMT|\\+00(?::?00)?))?\\s*+");

    private final String pattern;
    private final Field field;
    private final Locale locale;
    private final int fractionAt;
    private final int fractionDigits;

    /** Threads that race compile the same, and its fields are final. */
    private @Nullable DatePieces pieces;

    DateMask(String pattern, Field field, Locale runLocale) {
        this.pattern = pattern;
        this.field = field;
        this.locale = field.format().locale().isEmpty()
                ? runLocale
                : LocaleData.named(field.format().locale());
        this.fractionAt = field.type() == ValueType.TIMESTAMP ? pattern.indexOf("SSSS") : -1;
        this.fractionDigits = fractionAt < 0 ? 0 : pattern.lastIndexOf("SSSS") + 4 - fractionAt;
    }

    /** Null if only the JDK can handle this mask. */
    @Nullable
    DateLayout layout() {
        return LocaleData.isGregorian(locale) ? DateLayout.compile(pattern, field.type() == ValueType.TIMESTAMP) : null;
    }

    /** For a column of that many rows of a mask with no {@link #layout}. Null if the JDK is to handle it. */
    @Nullable
    DatePieces pieces(int rows) {
        if (pieces == null && rows >= ROWS_WORTH_COMPILING && LocaleData.isGregorian(locale)) {
            pieces = DatePieces.compile(pattern, field.type() == ValueType.TIMESTAMP, locale, zone());
        }
        return pieces;
    }

    /** As {@link #pieces}, for one thread. */
    @Nullable
    DatePieceReader pieceReader(int rows) {
        DatePieces compiled = pieces(rows);
        return compiled == null ? null : DatePieceReader.of(compiled, locale, WallClock.of(zone()));
    }

    /** The same zone and leniency with another pattern. */
    DateMask withPattern(String other) {
        return new DateMask(other, field, Locale.US);
    }

    TimeZone zone() {
        String id = field.format().zone();
        if (id.isEmpty()) {
            return TimeZone.getDefault();
        }
        TimeZone zone = TimeZone.getTimeZone(id);
        if (zone.getID().equals("GMT") && !id.startsWith("GMT")) {
            throw new LadleException("The time zone '" + id + "' of field '" + field.name() + "' is not known.");
        }
        return zone;
    }

    /** For one thread. Throws {@link BadValue} if the pattern is malformed. */
    @SuppressWarnings("JavaUtilDate")
    final class Jdk {
        private final SimpleDateFormat whole = newFormat(
                fractionAt < 0
                        ? pattern
                        : pattern.substring(0, fractionAt) + FRACTION + pattern.substring(fractionAt + fractionDigits));
        private final @Nullable SimpleDateFormat beforeFraction =
                fractionAt < 0 ? null : newFormat(pattern.substring(0, fractionAt));
        private final TimeZone zone = whole.getTimeZone();

        String format(Instant value) {
            String text = whole.format(Date.from(value));
            if (fractionAt < 0) {
                return text;
            }
            String nanos = Integer.toString(1_000_000_000 + value.get(ChronoField.NANO_OF_SECOND))
                    .substring(1);
            return text.replace(FRACTION, fitted(nanos, fractionDigits));
        }

        Instant parse(String text) {
            String rest = text;
            int nanos = 0;
            if (beforeFraction != null) {
                int from = findFraction(beforeFraction, text);
                int to = from;
                while (to < text.length() && to - from < fractionDigits && Character.isDigit(text.charAt(to))) {
                    to++;
                }
                if (to == from) {
                    throw notADate(text, from);
                }
                nanos = Integer.parseInt(fitted(text.substring(from, to), NANO_DIGITS));
                rest = text.substring(0, from) + FRACTION + text.substring(to);
            }
            ParsePosition position = new ParsePosition(0);
            Date date = whole.parse(rest, position);
            // A zone's name in the text would otherwise stay in force for the next value.
            whole.setTimeZone(zone);
            if (date == null) {
                throw notADate(text, position.getErrorIndex());
            }
            String unread = rest.substring(position.getIndex());
            if (!addsNothing(unread, date)) {
                throw BadValue.of(
                        text,
                        "has " + RowErrors.quote(unread) + " left over after the format " + RowErrors.quote(pattern));
            }
            return date.toInstant().plusNanos(nanos);
        }

        /** A mark of UTC does not, where the mask's own zone gives the same time. */
        private boolean addsNothing(String unread, Date date) {
            Matcher rest = EMPTY_REST.matcher(unread);
            return rest.matches() && (rest.group("utc") == null || zone.getOffset(date.getTime()) == 0);
        }

        private int findFraction(SimpleDateFormat before, String text) {
            if (fractionAt > 0 && Character.isLetter(pattern.charAt(fractionAt - 1))) {
                // Nothing but its width ends the field before the fraction.
                return before.format(new Date(0)).length();
            }
            ParsePosition position = new ParsePosition(0);
            before.setLenient(true);
            return before.parse(text, position) == null ? text.length() : position.getIndex();
        }

        private BadValue notADate(String text, int offset) {
            return BadValue.ofMismatch(
                    new Mismatch(field, text, pattern, offset),
                    "is not " + BadValue.withArticle(field.type()) + " in the format " + RowErrors.quote(pattern));
        }

        private SimpleDateFormat newFormat(String jdkPattern) {
            try {
                SimpleDateFormat format = LocaleData.dateFormat(jdkPattern, locale);
                format.setTimeZone(zone());
                format.setLenient(field.format().lenientDates());
                return format;
            } catch (IllegalArgumentException e) {
                throw BadValue.ofMask(pattern, e);
            }
        }

        private static String fitted(String fraction, int digits) {
            return (fraction + "0".repeat(digits)).substring(0, digits);
        }
    }
}
