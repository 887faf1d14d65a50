package dev.ladle.engine.function;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** The five operations of arithmetic, each with its loops. */
public enum Operation {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%");

    private final String symbol;

    Operation(String symbol) {
        this.symbol = symbol;
    }

    String symbol() {
        return symbol;
    }

    boolean divides() {
        return this == DIVIDE || this == REMAINDER;
    }

    /** Fills {@code out} from a row on. Returns the first row that overflows or divides by zero, or else its length. */
    int fill(long[] a, long[] b, long[] out, int from) {
        return switch (this) {
            case ADD -> add(a, b, out, from);
            case SUBTRACT -> subtract(a, b, out, from);
            case MULTIPLY -> multiply(a, b, out, from);
            case DIVIDE -> divide(a, b, out, from);
            case REMAINDER -> remainder(a, b, out, from);
        };
    }

    void fill(double[] a, double[] b, double[] out) {
        switch (this) {
            case ADD -> {
                for (int row = 0; row < out.length; row++) {
                    out[row] = a[row] + b[row];
                }
            }
            case SUBTRACT -> {
                for (int row = 0; row < out.length; row++) {
                    out[row] = a[row] - b[row];
                }
            }
            case MULTIPLY -> {
                for (int row = 0; row < out.length; row++) {
                    out[row] = a[row] * b[row];
                }
            }
            case DIVIDE -> {
                for (int row = 0; row < out.length; row++) {
                    out[row] = a[row] / b[row];
                }
            }
            case REMAINDER -> {
                for (int row = 0; row < out.length; row++) {
                    out[row] = a[row] % b[row];
                }
            }
        }
    }

    /** The divisor is not zero. */
    BigDecimal apply(BigDecimal a, BigDecimal b, MathContext division) {
        return switch (this) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> withoutZeroFraction(a.multiply(b));
            case DIVIDE -> withoutZeroFraction(quotient(a, b, division));
            case REMAINDER -> withoutZeroFraction(a.remainder(b));
        };
    }

    /** A quotient that never ends is cut to 34 digits. */
    public static BigDecimal quotient(BigDecimal a, BigDecimal b, MathContext division) {
        if (division.getPrecision() == 0 && neverEnds(a.unscaledValue(), b.unscaledValue())) {
            return a.divide(b, MathContext.DECIMAL128);
        }
        try {
            return a.divide(b, division);
        } catch (ArithmeticException endless) {
            return a.divide(b, MathContext.DECIMAL128);
        }
    }

    /** Spares most quotients a long division and an exception. False for numbers too large to tell quickly. */
    private static boolean neverEnds(BigInteger dividend, BigInteger divisor) {
        if (dividend.bitLength() >= Long.SIZE || divisor.bitLength() >= Long.SIZE || divisor.signum() == 0) {
            return false;
        }
        long rest = divisor.longValue() >> divisor.getLowestSetBit();
        while (rest % 5 == 0) {
            rest /= 5;
        }
        return dividend.longValue() % rest != 0;
    }

    private static BigDecimal withoutZeroFraction(BigDecimal value) {
        BigDecimal whole = value.setScale(0, RoundingMode.DOWN);
        return whole.compareTo(value) == 0 ? whole : value;
    }

    private static int add(long[] a, long[] b, long[] out, int from) {
        for (int row = from; row < out.length; row++) {
            long sum = a[row] + b[row];
            if (((a[row] ^ sum) & (b[row] ^ sum)) < 0) {
                return row;
            }
            out[row] = sum;
        }
        return out.length;
    }

    private static int subtract(long[] a, long[] b, long[] out, int from) {
        for (int row = from; row < out.length; row++) {
            long difference = a[row] - b[row];
            if (((a[row] ^ b[row]) & (a[row] ^ difference)) < 0) {
                return row;
            }
            out[row] = difference;
        }
        return out.length;
    }

    private static int multiply(long[] a, long[] b, long[] out, int from) {
        for (int row = from; row < out.length; row++) {
            long product = a[row] * b[row];
            if (Math.multiplyHigh(a[row], b[row]) != product >> 63) {
                return row;
            }
            out[row] = product;
        }
        return out.length;
    }

    private static int divide(long[] a, long[] b, long[] out, int from) {
        for (int row = from; row < out.length; row++) {
            if (b[row] == 0 || (b[row] == -1 && a[row] == Long.MIN_VALUE)) {
                return row;
            }
            out[row] = a[row] / b[row];
        }
        return out.length;
    }

    private static int remainder(long[] a, long[] b, long[] out, int from) {
        for (int row = from; row < out.length; row++) {
            if (b[row] == 0) {
                return row;
            }
            out[row] = a[row] % b[row];
        }
        return out.length;
    }
}
