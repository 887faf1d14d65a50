package dev.ladle.engine.convert;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes numbers in a plain mask as UTF-8. Each method returns the end of the text, or {@link #DECLINED}. */
final class NumberWriter {
    /** Only {@link DecimalFormat} is sure to get this value right. */
    static final int DECLINED = -1;

    /** Below this, a double tells apart all decimals with one more digit, so its shortest text rounds as it does. */
    private static final double EXACT_LIMIT = 1e14;

    private static final int USUAL_DECIMALS = 2;
    private static final int DOUBLE_DIGITS = 15;

    private final PlainNumberMask mask;
    private final int leastDecimals;
    private final int mostDecimals;
    private final int longest;
    private final int multiplier;
    private final long largestInteger;
    /** Nothing but a minus sign and a decimal point, of one byte each, comes with the digits. */
    private final boolean simple;

    private final byte minus;
    private final byte point;

    NumberWriter(PlainNumberMask mask) {
        this.mask = mask;
        this.leastDecimals = mask.leastDecimals();
        this.mostDecimals = mask.mostDecimals();
        this.multiplier = mask.multiplier();
        this.largestInteger = Long.MAX_VALUE / multiplier;
        int wholeDigits = Math.max(Digits.MOST + 1, mask.leastWholeDigits());
        this.longest = mask.positivePrefix().length
                + mask.negativePrefix().length
                + mask.positiveSuffix().length
                + mask.negativeSuffix().length
                + wholeDigits * (mask.groupSize() > 0 ? 1 + mask.grouping().length : 1)
                + mask.decimal().length
                + mostDecimals
                + Long.BYTES;
        this.simple = mask.positivePrefix().length + mask.positiveSuffix().length + mask.negativeSuffix().length == 0
                && mask.negativePrefix().length == 1
                && mask.decimal().length == 1
                && mask.groupSize() == 0
                && !mask.alwaysPoint();
        this.minus = simple ? mask.negativePrefix()[0] : 0;
        this.point = mask.decimal()[0];
    }

    /** The room that one value may need. */
    int longest() {
        return longest;
    }

    int writeInteger(long value, byte[] out, int at) {
        long magnitude = Math.abs(value);
        return magnitude < 0 || magnitude > largestInteger
                ? DECLINED
                : write(value < 0, magnitude * multiplier, 0, out, at);
    }

    int writeNumber(double value, byte[] out, int at) {
        boolean negative = Double.doubleToRawLongBits(value) < 0;
        double magnitude = Math.abs(value) * multiplier;
        int decimals = mostDecimals;
        long digits = DECLINED;
        if (decimals > USUAL_DECIMALS + 2) {
            // Spares amounts of money from being padded with zeros that are then removed one by one.
            digits = exactly(magnitude, USUAL_DECIMALS);
            decimals = digits < 0 ? decimals : USUAL_DECIMALS;
        }
        if (digits < 0) {
            digits = rounded(magnitude, decimals);
        }
        if (digits < 0) {
            decimals = Math.min(mostDecimals, DOUBLE_DIGITS - Digits.count((long) magnitude));
            digits = decimals < 0 ? DECLINED : exactly(magnitude, decimals);
        }
        return digits < 0 ? DECLINED : write(negative, digits, decimals, out, at);
    }

    int writeBigNumber(BigDecimal value, byte[] out, int at) {
        BigDecimal shown = multiplier == 1 ? value : value.multiply(BigDecimal.valueOf(multiplier));
        BigDecimal rounded =
                shown.scale() > mostDecimals ? shown.setScale(mostDecimals, RoundingMode.HALF_EVEN) : shown;
        if (rounded.scale() < 0 || rounded.precision() > Digits.MOST) {
            return DECLINED;
        }
        long digits = Math.abs(rounded.scaleByPowerOfTen(rounded.scale()).longValue());
        return write(value.signum() < 0, digits, rounded.scale(), out, at);
    }

    /** The digits of a decimal with that many places, and at most 15 digits, whose nearest double this is. */
    private static long exactly(double magnitude, int decimals) {
        double power = Digits.powerOfTen(decimals);
        double digits = Math.rint(magnitude * power);
        return digits < 1e15 && digits / power == magnitude ? (long) digits : DECLINED;
    }

    /** Rounds the double's exact value, half to even. */
    private static long rounded(double magnitude, int decimals) {
        if (decimals > Digits.MOST) {
            return DECLINED;
        }
        double power = Digits.powerOfTen(decimals);
        double scaled = magnitude * power;
        if (!(scaled < EXACT_LIMIT)) {
            return roundedIfClear(magnitude, power, scaled);
        }
        double nearest = Math.rint(scaled);
        return Math.abs(scaled - nearest) == 0.5 ? breakTie(magnitude, power, scaled) : (long) nearest;
    }

    /** Rounds only if every decimal that the double may stand for rounds the same way. */
    private static long roundedIfClear(double magnitude, double power, double scaled) {
        double nearest = Math.rint(scaled);
        double doubt = Math.abs(Math.fma(magnitude, power, -nearest)) + Math.ulp(magnitude) * power / 2;
        return doubt < 0.499 ? (long) nearest : DECLINED;
    }

    /** The product looks like a tie, but may have been rounded to one. */
    private static long breakTie(double magnitude, double power, double scaled) {
        if (scaled < 1) {
            // DecimalFormat has rules of its own when the half is the only digit.
            return DECLINED;
        }
        double lost = Math.fma(magnitude, power, -scaled);
        return (long) Math.rint(scaled + Math.signum(lost) / 4);
    }

    private int write(boolean negative, long unscaled, int scale, byte[] out, int from) {
        long digits = unscaled;
        int decimals = scale;
        while (decimals > leastDecimals && digits % 10 == 0) {
            digits /= 10;
            decimals--;
        }
        int leastWhole = Math.max(mask.leastWholeDigits(), (decimals | leastDecimals) == 0 ? 1 : 0);
        int wholeDigits = Math.max(Digits.count(digits) - decimals, leastWhole);
        return simple && wholeDigits + decimals <= Long.BYTES && decimals >= leastDecimals
                ? writeShort(negative, digits, wholeDigits, decimals, out, from)
                : writeAny(negative, digits, wholeDigits, decimals, out, from);
    }

    /** Writes whole words, and so beyond the end of the text. */
    private int writeShort(boolean negative, long digits, int wholeDigits, int decimals, byte[] out, int from) {
        out[from] = minus;
        int start = negative ? from + 1 : from;
        long word = Digits.eight(digits);
        Digits.writeWord(word >>> (Byte.SIZE * (Long.BYTES - wholeDigits - decimals)), out, start);
        int end = start + wholeDigits;
        if (decimals == 0) {
            return end;
        }
        out[end] = point;
        Digits.writeWord(word >>> (Byte.SIZE * (Long.BYTES - decimals)), out, end + 1);
        return end + 1 + decimals;
    }

    private int writeAny(boolean negative, long unscaled, int allWholeDigits, int decimals, byte[] out, int from) {
        long digits = unscaled;
        int wholeDigits = allWholeDigits;
        int start = put(negative ? mask.negativePrefix() : mask.positivePrefix(), out, from);
        int groups = mask.groupSize() == 0 || wholeDigits == 0 ? 0 : (wholeDigits - 1) / mask.groupSize();
        int end = start + wholeDigits + groups * mask.grouping().length;
        if ((decimals | leastDecimals) != 0 || mask.alwaysPoint()) {
            end = put(mask.decimal(), out, end);
            digits = Digits.write(digits, decimals, out, end);
            end = padDecimals(decimals, out, end);
        }
        if (groups > 0) {
            wholeDigits -= groups * mask.groupSize();
            digits = writeGroups(digits, groups, out, start + wholeDigits);
        }
        Digits.write(digits, wholeDigits, out, start);
        return put(negative ? mask.negativeSuffix() : mask.positiveSuffix(), out, end);
    }

    private int padDecimals(int decimals, byte[] out, int from) {
        int at = from + decimals;
        while (at < from + leastDecimals) {
            out[at++] = '0';
        }
        return at;
    }

    /** Writes the full groups, each after its separator, and returns the digits before them. */
    private long writeGroups(long digits, int groups, byte[] out, int from) {
        long rest = digits;
        int width = mask.grouping().length + mask.groupSize();
        for (int group = groups - 1; group >= 0; group--) {
            rest = Digits.write(rest, mask.groupSize(), out, put(mask.grouping(), out, from + group * width));
        }
        return rest;
    }

    private static int put(byte[] symbol, byte[] out, int at) {
        if (symbol.length == 1) {
            out[at] = symbol[0];
        } else if (symbol.length > 1) {
            System.arraycopy(symbol, 0, out, at, symbol.length);
        }
        return at + symbol.length;
    }
}
