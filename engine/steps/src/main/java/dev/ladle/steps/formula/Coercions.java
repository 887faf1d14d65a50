package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.value.RowErrors;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a formula's value as the type that an operator or function needs. */
@SuppressWarnings("JavaUtilDate") // The form of dates in JavaValues.
record Coercions(WallClock clock) {
    /** As many places as a division keeps. */
    static final int SCALE = 40;

    private static final int MOST_DIGITS = 10_000;
    private static final int TEXT_SCALE = 11;
    private static final int USUAL_SCALE = 6;
    static final long SERIAL_ZERO = LocalDate.of(1899, 12, 30).toEpochDay() * WallClock.MILLIS_PER_DAY;
    private static final BigDecimal DAY = BigDecimal.valueOf(WallClock.MILLIS_PER_DAY);

    /** A date counts the days since 30 December 1899. */
    BigDecimal number(@Nullable Object value) {
        return switch (NotAvailable.unlessPresent(value)) {
            case BigDecimal number -> bounded(number);
            case Long whole -> BigDecimal.valueOf(whole);
            case Boolean flag -> flag ? BigDecimal.ONE : BigDecimal.ZERO;
            case Date date -> quotient(BigDecimal.valueOf(clock.toLocal(date.getTime()) - SERIAL_ZERO), DAY);
            case Object other -> parsed(other.toString()).orElseThrow(() -> refusal(other, "a number"));
        };
    }

    private static Optional<BigDecimal> parsed(String text) {
        try {
            return Optional.of(bounded(new BigDecimal(text.strip())));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static BigDecimal bounded(BigDecimal number) {
        if (Math.abs(number.scale()) > MOST_DIGITS || number.precision() > MOST_DIGITS) {
            throw new LadleException("a number has more than " + MOST_DIGITS + " digits");
        }
        return number;
    }

    static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
        if (divisor.signum() == 0) {
            throw new LadleException("division by zero");
        }
        // Most quotients that end do so early, and taking dozens of zeros off one costs more than dividing twice.
        BigDecimal brief = dividend.divide(divisor, USUAL_SCALE, RoundingMode.DOWN);
        if (brief.multiply(divisor).compareTo(dividend) == 0) {
            return brief.stripTrailingZeros();
        }
        return dividend.divide(divisor, SCALE, RoundingMode.HALF_UP).stripTrailingZeros();
    }

    String text(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case String text -> text;
            case Boolean flag -> flag ? "TRUE" : "FALSE";
            case Date _ -> time(value).toString();
            default ->
                number(value)
                        .setScale(TEXT_SCALE, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString();
        };
    }

    boolean logical(@Nullable Object value) {
        return switch (value) {
            case null -> false;
            case Boolean flag -> flag;
            case String text
            when text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false") -> Boolean.parseBoolean(text);
            case String text -> throw refusal(text, "true or false");
            default -> number(value).signum() != 0;
        };
    }

    LocalDateTime time(@Nullable Object value) {
        if (value instanceof String text && parsed(text).isEmpty()) {
            String iso = text.strip().replace(' ', 'T').replace('/', '-');
            try {
                return iso.contains("T")
                        ? LocalDateTime.parse(iso)
                        : iso.contains(":")
                                ? local(SERIAL_ZERO).with(LocalTime.parse(iso))
                                : LocalDate.parse(iso).atStartOfDay();
            } catch (DateTimeException e) {
                throw refusal(text, "a date such as 2020-01-31");
            }
        }
        return local(
                value instanceof Date date
                        ? clock.toLocal(date.getTime())
                        : SERIAL_ZERO
                                + number(value)
                                        .multiply(DAY)
                                        .setScale(0, RoundingMode.HALF_UP)
                                        .longValueExact());
    }

    private static LocalDateTime local(long millis) {
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
    }

    Date date(LocalDateTime time) {
        return new Date(clock.toEpoch(time.toInstant(ZoneOffset.UTC).toEpochMilli()));
    }

    /** Two texts compare as texts. A text compares with anything else as a number or date, if it reads as one. */
    int compare(Object left, Object right) {
        if (left instanceof Date || right instanceof Date) {
            return time(left).compareTo(time(right));
        }
        boolean texts = (left instanceof String && right instanceof String) || isWords(left) || isWords(right);
        return texts ? text(left).compareTo(text(right)) : number(left).compareTo(number(right));
    }

    private static boolean isWords(Object value) {
        return value instanceof String text && parsed(text).isEmpty();
    }

    private static LadleException refusal(Object value, String wanted) {
        return new LadleException(RowErrors.quote(value.toString()) + " is not " + wanted);
    }
}
