package dev.ladle.engine.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads the plain decimals of a mask from UTF-8, for one thread. What it declines goes to {@link DecimalFormat}. */
final class NumberScanner {
    /** Matches no byte. */
    private static final int NO_SYMBOL = 256;

    private final PlainNumberMask mask;
    private final boolean plainSign;
    private final int decimal;
    private final int grouping;

    private boolean negative;
    private long digits;
    private int decimals;

    private NumberScanner(PlainNumberMask mask) {
        this.mask = mask;
        plainSign = mask.positivePrefix().length + mask.positiveSuffix().length + mask.negativeSuffix().length == 0
                && Arrays.equals(mask.negativePrefix(), new byte[] {'-'});
        decimal = mask.decimal().length == 1 ? mask.decimal()[0] : NO_SYMBOL;
        grouping = mask.grouping().length == 1 && mask.groupSize() > 0 ? mask.grouping()[0] : NO_SYMBOL;
    }

    /** Null if the mask is not one that a scanner can read. */
    static @Nullable NumberScanner of(@Nullable PlainNumberMask mask) {
        return mask == null
                        || mask.multiplier() != 1
                        || mayGoOn(mask.positiveSuffix(), mask)
                        || mayGoOn(mask.negativeSuffix(), mask)
                ? null
                : new NumberScanner(mask);
    }

    /** Whether a suffix could be taken for more of the number. */
    private static boolean mayGoOn(byte[] suffix, PlainNumberMask mask) {
        return suffix.length > 0
                && (suffix[0] == mask.decimal()[0]
                        || suffix[0] == mask.grouping()[0]
                        || new String(suffix, UTF_8).codePoints().anyMatch(Character::isDigit));
    }

    /** Whether the text, which is not empty, was read. */
    boolean scan(byte[] data, int from, int to) {
        if (plainSign) {
            negative = data[from] == '-';
            return scanDigits(data, negative ? from + 1 : from, to);
        }
        boolean isPositive = isBetween(mask.positivePrefix(), mask.positiveSuffix(), data, from, to);
        negative = isBetween(mask.negativePrefix(), mask.negativeSuffix(), data, from, to);
        byte[] prefix = negative ? mask.negativePrefix() : mask.positivePrefix();
        byte[] other = negative ? mask.positivePrefix() : mask.negativePrefix();
        byte[] suffix = negative ? mask.negativeSuffix() : mask.positiveSuffix();
        // The longer of the prefixes that match wins, whatever follows.
        return isPositive != negative
                && !(other.length > prefix.length && startsWith(other, data, from, to))
                && scanDigits(data, from + prefix.length, to - suffix.length);
    }

    private boolean scanDigits(byte[] data, int start, int to) {
        if (to - start > Digits.MOST || start >= to) {
            return false;
        }
        long value = 0;
        int point = -1;
        int lastGroup = -1;
        for (int at = start; at < to; at++) {
            int character = data[at];
            if (character >= '0' && character <= '9') {
                value = 10 * value + (character - '0');
            } else if (point >= 0 || at == to - 1) {
                return false;
            } else if (character == decimal) {
                point = at;
            } else if (character == grouping) {
                lastGroup = at;
            } else {
                return false;
            }
        }
        if (lastGroup >= 0 && point < 0 && to - 1 - lastGroup != NumberMask.USUAL_GROUP) {
            return false;
        }
        digits = value;
        decimals = point < 0 ? 0 : to - 1 - point;
        return true;
    }

    /** The digits with their sign, without the decimal point. */
    private long unscaled() {
        return negative ? -digits : digits;
    }

    long truncated() {
        return decimals == 0 ? unscaled() : unscaled() / (long) Digits.powerOfTen(decimals);
    }

    /** Whether {@link #toDouble} rounds only once, and so gives the nearest double. */
    boolean fitsDouble() {
        return digits <= 1L << 53;
    }

    double toDouble() {
        double magnitude = (double) digits / Digits.powerOfTen(decimals);
        return negative ? -magnitude : magnitude;
    }

    BigDecimal toBigDecimal() {
        return BigDecimal.valueOf(unscaled(), decimals);
    }

    /** Whether the text has these ends, and next to them digits. */
    private static boolean isBetween(byte[] prefix, byte[] suffix, byte[] data, int from, int to) {
        int start = from + prefix.length;
        int end = to - suffix.length;
        return start < end
                && Digits.isDigit(data[start])
                && Digits.isDigit(data[end - 1])
                && startsWith(prefix, data, from, to)
                && startsWith(suffix, data, end, to);
    }

    private static boolean startsWith(byte[] part, byte[] data, int from, int to) {
        return Arrays.equals(part, 0, part.length, data, from, Math.min(to, from + part.length));
    }
}
