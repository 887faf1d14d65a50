package dev.ladle.engine.convert;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.ValueType;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@link DecimalFormat} pattern with its symbols. The empty pattern is the locale's general format. */
final class NumberMask {
    static final int USUAL_GROUP = 3;

    private static final Pattern ONE_MARK = Pattern.compile("\\D*+\\d++([.,])(\\d++)\\D*+");
    private static final String GENERAL = "#,##0.###";
    /** Keeps a length that means "unlimited", as databases report it, from making a mask of that many zeros. */
    private static final int LONGEST_PADDING = 10_000;

    private final String pattern;
    private final String currency;
    private final Locale locale;
    private final char decimal;
    private final char grouping;
    private final @Nullable PlainNumberMask plain;

    NumberMask(String pattern, Format format, Locale locale) {
        this.pattern = pattern;
        this.currency = format.currency();
        this.locale = locale;
        DecimalFormatSymbols local = LocaleData.isAmerican(locale) ? null : LocaleData.numberSymbols(locale);
        this.decimal = firstOf(format.decimal(), local == null ? '.' : local.getDecimalSeparator());
        this.grouping = firstOf(format.grouping(), local == null ? ',' : local.getGroupingSeparator());
        PlainNumberMask usual = PlainNumberMask.compile(pattern.isEmpty() ? GENERAL : pattern, decimal, grouping);
        this.plain = usual == null ? compileByJdk() : usual;
    }

    private @Nullable PlainNumberMask compileByJdk() {
        try {
            return PlainNumberMask.of(pattern, newFormat());
        } catch (BadValue malformed) {
            // Each row will tell.
            return null;
        }
    }

    /** The zero-padded mask of a numeric field that has a length and no mask. */
    static String fromSize(Field field) {
        int length = Math.min(field.length(), LONGEST_PADDING);
        int precision = field.precision();
        String digits;
        if (field.type() == ValueType.INTEGER) {
            digits = "0".repeat(length);
        } else if (precision < 0) {
            digits = "0".repeat(length) + ".00";
        } else if (precision <= length) {
            digits = "0".repeat(length - precision) + "." + "0".repeat(precision);
        } else {
            digits = "." + "0".repeat(Math.min(precision, LONGEST_PADDING));
        }
        return " " + digits + ";-" + digits;
    }

    String pattern() {
        return pattern;
    }

    /** Null if only the JDK can handle this mask. */
    @Nullable
    PlainNumberMask plain() {
        return plain;
    }

    /** For one thread. Throws {@link BadValue} if the pattern is malformed. */
    DecimalFormat newFormat() {
        DecimalFormatSymbols symbols = LocaleData.numberSymbols(locale);
        symbols.setDecimalSeparator(decimal);
        symbols.setMonetaryDecimalSeparator(decimal);
        symbols.setGroupingSeparator(grouping);
        symbols.setMonetaryGroupingSeparator(grouping);
        if (!currency.isEmpty()) {
            symbols.setCurrencySymbol(currency);
        }
        try {
            return new DecimalFormat(pattern.isEmpty() ? GENERAL : pattern, symbols);
        } catch (IllegalArgumentException e) {
            throw BadValue.ofMask(pattern, e);
        }
    }

    /** Whether a number's only mark is the grouping symbol, in a place where it must mean decimals: {@code 22,25}. */
    boolean misreadsDecimals(String number, int groupSize) {
        Matcher parts = ONE_MARK.matcher(number);
        if (grouping == decimal || !parts.matches() || number.charAt(parts.start(1)) != grouping) {
            return false;
        }
        int digits = parts.end(2) - parts.start(2);
        return digits != USUAL_GROUP && digits != groupSize;
    }

    char grouping() {
        return grouping;
    }

    private static char firstOf(String symbol, char otherwise) {
        return symbol.isEmpty() ? otherwise : symbol.charAt(0);
    }
}
