package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.LocaleData;
import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.value.RowErrors;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a formula's value as the type that an operator or function needs. */
@SuppressWarnings("JavaUtilDate") // The form of dates in JavaValues.
record Coercions(WallClock clock) {
    /** As many places as a division keeps. */
    static final int SCALE = 40;

    private static final int MOST_DIGITS = 10_000;

    private static final int USUAL_SCALE = 6;
    static final long SERIAL_ZERO = LocalDate.of(1900, 1, 1).toEpochDay() * WallClock.MILLIS_PER_DAY;
    private static final BigDecimal DAY = BigDecimal.valueOf(WallClock.MILLIS_PER_DAY);
    private static final Pattern AMOUNT = Pattern.compile("-?\\$?(\\d+|[1-9]\\d{0,2}(,\\d{3})+)(\\.\\d+)?%?");

    /** A date counts the days since 1 January 1900, which are two fewer than Excel counts. */
    BigDecimal number(Object value) {
        return switch (value) {
            case BigDecimal number -> bounded(number);
            case Long whole -> BigDecimal.valueOf(whole);
            case Boolean flag -> flag ? BigDecimal.ONE : BigDecimal.ZERO;
            case Date date -> quotient(BigDecimal.valueOf(clock.toLocal(date.getTime()) - SERIAL_ZERO), DAY);
            default ->
                parsed(value.toString())
                        .or(() -> amount(value.toString()))
                        .orElseGet(() -> number(
                                date(DateTexts.parse(value.toString()).orElseThrow(() -> refusal(value, "a number")))));
        };
    }

    private static Optional<BigDecimal> parsed(String text) {
        try {
            return Optional.of(bounded(new BigDecimal(text.strip())));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Such as 1,234.5, $5 or 50%, where a comma cannot be meant as the decimal symbol. */
    private static Optional<BigDecimal> amount(String text) {
        if (!AMOUNT.matcher(text).matches()
                || LocaleData.numberSymbols(Locale.getDefault(Locale.Category.FORMAT))
                                .getDecimalSeparator()
                        != '.') {
            return Optional.empty();
        }
        return parsed(text.replaceAll("[$,%]", ""))
                .map(number -> text.endsWith("%") ? number.movePointLeft(2) : number);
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

    String text(Object value) {
        return switch (value) {
            case String text -> text;
            case Boolean flag -> flag ? "TRUE" : "FALSE";
            case Date _ -> time(value).toString();
            default -> number(value).toPlainString();
        };
    }

    boolean logical(Object value) {
        return switch (value) {
            case Boolean flag -> flag;
            case String text
            when text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false") -> Boolean.parseBoolean(text);
            case String text -> throw refusal(text, "true or false");
            default -> number(value).signum() != 0;
        };
    }

    LocalDateTime time(Object value) {
        if (value instanceof String text && parsed(text).isEmpty()) {
            return DateTexts.parse(text).orElseThrow(() -> refusal(text, "a date such as 2020-01-31"));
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

    static LocalDateTime local(long millis) {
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
        return texts ? compared(left).compareTo(compared(right)) : number(left).compareTo(number(right));
    }

    private String compared(Object value) {
        return value instanceof Boolean flag ? flag.toString() : text(value);
    }

    static boolean isWords(Object value) {
        return value instanceof String text && parsed(text).isEmpty();
    }

    private static LadleException refusal(Object value, String wanted) {
        return new LadleException(RowErrors.quote(value.toString()) + " is not " + wanted);
    }
}
