package dev.ladle.engine.convert;

import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads the plain decimals of a mask from UTF-8, for one thread. What it declines goes to {@link DecimalFormat}. */
final class NumberScanner {
    /** Matches no byte. */
    private static final int NO_SYMBOL = 256;

    private final byte[] positivePrefix;
    private final byte[] negativePrefix;
    private final boolean plainSign;
    private final int decimal;
    private final int grouping;

    private boolean negative;
    private long digits;
    private int decimals;

    private NumberScanner(PlainNumberMask mask) {
        positivePrefix = mask.positivePrefix();
        negativePrefix = mask.negativePrefix();
        plainSign = positivePrefix.length == 0 && negativePrefix.length == 1 && negativePrefix[0] == '-';
        decimal = mask.decimal().length == 1 ? mask.decimal()[0] : NO_SYMBOL;
        grouping = mask.grouping().length == 1 && mask.groupSize() > 0 ? mask.grouping()[0] : NO_SYMBOL;
    }

    /** Null if the mask is not one that a scanner can read. */
    static @Nullable NumberScanner of(@Nullable PlainNumberMask mask) {
        return mask == null || mask.positiveSuffix().length + mask.negativeSuffix().length > 0
                ? null
                : new NumberScanner(mask);
    }

    /** Whether the text, which is not empty, was read. */
    boolean scan(byte[] data, int from, int to) {
        int start;
        if (plainSign) {
            negative = data[from] == '-';
            start = negative ? from + 1 : from;
        } else {
            start = skipPrefix(data, from, to);
        }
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

    /** The longer of the prefixes that match wins. Gives the end of the text if none does. */
    private int skipPrefix(byte[] data, int from, int to) {
        int asPositive = matchedLength(positivePrefix, data, from, to);
        int asNegative = matchedLength(negativePrefix, data, from, to);
        negative = asNegative > asPositive;
        return asPositive == asNegative ? to : from + Math.max(asPositive, asNegative);
    }

    private static int matchedLength(byte[] prefix, byte[] data, int from, int to) {
        int end = Math.min(to, from + prefix.length);
        return Arrays.equals(prefix, 0, prefix.length, data, from, end) ? prefix.length : -1;
    }
}
