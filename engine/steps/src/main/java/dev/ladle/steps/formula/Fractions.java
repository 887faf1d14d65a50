package dev.ladle.steps.formula;

import static dev.ladle.steps.formula.Values.DECLINED;
import static dev.ladle.steps.formula.Values.ROUNDED;

import dev.ladle.engine.function.Relation;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * A formula's decimal arithmetic, on fractions of two longs. It declines a row that outgrows them, and one that lies just
 * where the 40th place of a quotient decides the result.
 */
final class Fractions {
    /** Leaves room to add or double. */
    private static final double LARGEST = 2e18;

    private static final int MOST_DIGITS = 18;
    private static final long[] POWERS =
            LongStream.iterate(1, power -> 10 * power).limit(MOST_DIGITS + 1).toArray();
    private static final long[] USUAL_DENOMINATORS = {100, 1_000_000, 1_000_000_000};

    /** A decimal of up to 15 digits is the shortest text of its nearest double. */
    private static final double FIFTEEN_DIGITS = 1e15;

    private static final long EXACT_AS_DOUBLE = 1L << 53;

    /** Below this, the places that a formula keeps come close to those of a double. */
    private static final double TINY = 1e-6;

    private final long[] numerators;
    private final long[] denominators;
    private final byte[] states;

    private Fractions(byte[] states) {
        this.numerators = new long[states.length];
        this.denominators = new long[states.length];
        this.states = states;
    }

    /** Two numbers over common denominators. */
    private record Aligned(long[] left, long[] right, long[] denominators, byte[] states) {
        static Aligned of(Values a, Values b) {
            Aligned both = new Aligned(new long[a.size()], new long[a.size()], new long[a.size()], a.statesWith(b));
            long[] left = a.longs();
            long[] right = b.longs();
            for (int row = 0; row < a.size(); row++) {
                both.set(row, left[row], a.denominators()[row], right[row], b.denominators()[row]);
            }
            return both;
        }

        private void set(int row, long a, long belowA, long b, long belowB) {
            long forA = belowB;
            long forB = belowA;
            if (belowA == belowB) {
                forA = 1;
                forB = 1;
            } else if (belowA > 1 && belowB > 1 && Math.max(belowA, belowB) % Math.min(belowA, belowB) == 0) {
                forA = Math.max(1, belowB / belowA);
                forB = Math.max(1, belowA / belowB);
            }
            boolean fit = fits(a, forA) && fits(b, forB) && fits(belowA, forA);
            left[row] = fit ? a * forA : 0;
            right[row] = fit ? b * forB : 0;
            denominators[row] = fit ? belowA * forA : 1;
            states[row] |= fit ? 0 : DECLINED;
        }
    }

    static Values ofWholes(long[] wholes, byte[] states) {
        Fractions result = new Fractions(states);
        for (int row = 0; row < states.length; row++) {
            result.setIf(fits(wholes[row], 1), row, wholes[row], 1);
        }
        return result.values();
    }

    static Values ofDoubles(double[] doubles, byte[] states) {
        Fractions result = new Fractions(states);
        for (int row = 0; row < states.length; row++) {
            result.setDouble(row, doubles[row]);
        }
        return result.values();
    }

    static Values ofDecimals(ObjectColumn decimals, byte[] states) {
        Fractions result = new Fractions(states);
        for (int row = 0; row < states.length; row++) {
            BigDecimal value = decimals.values()[row] instanceof BigDecimal given ? given : BigDecimal.ZERO;
            if (value.scale() >= 0 && value.scale() <= MOST_DIGITS && value.precision() <= MOST_DIGITS) {
                result.setIf(true, row, value.scaleByPowerOfTen(value.scale()).longValue(), POWERS[value.scale()]);
            } else {
                result.setIf(false, row, 0, 1);
            }
        }
        return result.values();
    }

    static Values add(Values a, Values b, int sign) {
        Aligned both = Aligned.of(a, b);
        for (int row = 0; row < a.size(); row++) {
            both.left[row] += sign * both.right[row];
        }
        return numbers(both.left, both.denominators, both.states);
    }

    static Values multiply(Values a, Values b) {
        Fractions result = new Fractions(a.statesWith(b));
        long[] left = a.longs();
        long[] right = b.longs();
        long[] belowLeft = a.denominators();
        long[] belowRight = b.denominators();
        for (int row = 0; row < a.size(); row++) {
            boolean fit = fits(left[row], right[row]) && fits(belowLeft[row], belowRight[row]);
            result.setIf(fit, row, left[row] * right[row], belowLeft[row] * belowRight[row]);
        }
        return result.values();
    }

    static Values divide(Values a, Values b) {
        Aligned both = Aligned.of(a, b);
        Fractions result = new Fractions(both.states);
        for (int row = 0; row < a.size(); row++) {
            long dividend = Long.signum(both.right[row]) * both.left[row];
            long divisor = Math.abs(both.right[row]);
            result.setIf(divisor != 0 && !isRounded(b.states(), row), row, dividend, divisor);
            if (divisor != 0 && dividend % divisor == 0) {
                result.setIf(true, row, dividend / divisor, 1);
            } else if (divisor != 0 && POWERS[MOST_DIGITS] % divisor != 0) {
                result.states[row] |= ROUNDED;
            }
        }
        return result.values();
    }

    /** Has the sign of the divisor. */
    static Values modulo(Values a, Values b) {
        Aligned both = Aligned.of(a, b);
        Fractions result = new Fractions(both.states);
        for (int row = 0; row < a.size(); row++) {
            boolean clear = both.right[row] != 0 && !isRounded(both.states, row);
            result.setIf(
                    clear, row, clear ? Math.floorMod(both.left[row], both.right[row]) : 0, both.denominators[row]);
        }
        return result.values();
    }

    static Values extreme(Values a, Values b, boolean greatest) {
        Aligned both = Aligned.of(a, b);
        for (int row = 0; row < a.size(); row++) {
            long left = both.left[row];
            both.left[row] = greatest ? Math.max(left, both.right[row]) : Math.min(left, both.right[row]);
        }
        return numbers(both.left, both.denominators, both.states);
    }

    static Values abs(Values a) {
        long[] results = new long[a.size()];
        long[] given = a.longs();
        Arrays.setAll(results, row -> Math.abs(given[row]));
        return numbers(results, a.denominators(), a.states());
    }

    /** Booleans: whether the number's relation to 0 is that one. */
    static Values compareWithZero(Values a, Relation relation) {
        long[] answers = new long[a.size()];
        long[] given = a.longs();
        byte[] states = a.without(ROUNDED);
        for (int row = 0; row < answers.length; row++) {
            answers[row] = relation.count(Long.signum(given[row]));
            states[row] |= given[row] == 0 && isRounded(a.states(), row) ? DECLINED : 0;
        }
        return new Values(ValueType.BOOLEAN, LongColumn.of(answers), states);
    }

    /** The mode is FLOOR, DOWN, UP or HALF_UP, and the places are whole. */
    static Values round(Values a, Values places, RoundingMode mode) {
        Fractions result = new Fractions(a.statesWith(places));
        long[] given = a.longs();
        long[] counts = places.longs();
        for (int row = 0; row < a.size(); row++) {
            if (counts[row] >= 0 && counts[row] <= MOST_DIGITS) {
                result.setRounded(row, given[row], a.denominators()[row], POWERS[(int) counts[row]], mode);
            } else {
                result.setIf(false, row, 0, 1);
            }
        }
        return result.values();
    }

    /** Without the fractions, so that the numerators are the values. */
    static Values truncate(Values a) {
        Fractions result = new Fractions(a.states().clone());
        long[] given = a.longs();
        for (int row = 0; row < a.size(); row++) {
            result.setRounded(row, given[row], a.denominators()[row], 1, RoundingMode.DOWN);
        }
        return result.values();
    }

    /** The result's column is a {@link DoubleColumn}. */
    static Values toDoubles(Values a) {
        double[] doubles = new double[a.size()];
        long[] given = a.longs();
        byte[] states = a.states().clone();
        for (int row = 0; row < doubles.length; row++) {
            long below = a.denominators()[row];
            doubles[row] = (double) given[row] / (double) below;
            boolean roundsOnce = below == 1 || Math.max(Math.abs(given[row]), below) <= EXACT_AS_DOUBLE;
            states[row] |= !roundsOnce || (isRounded(states, row) && Math.abs(doubles[row]) < TINY) ? DECLINED : 0;
        }
        return new Values(ValueType.NUMBER, new DoubleColumn(doubles, null, doubles.length), states);
    }

    static Values numbers(long[] numerators, long[] denominators, byte[] states) {
        return new Values(ValueType.NUMBER, LongColumn.of(numerators), denominators, states);
    }

    private void setDouble(int row, double value) {
        for (long denominator : USUAL_DENOMINATORS) {
            double digits = Math.rint(value * (double) denominator);
            if (Math.abs(digits) < FIFTEEN_DIGITS && digits / (double) denominator == value) {
                setIf(true, row, (long) digits, denominator);
                return;
            }
        }
        setIf(false, row, 0, 1);
    }

    private void setRounded(int row, long numerator, long denominator, long power, RoundingMode mode) {
        long scaled = numerator * power;
        long kept = denominator == 1 ? scaled : scaled / denominator;
        long rest = Math.abs(scaled - kept * denominator);
        boolean onEdge = mode == RoundingMode.HALF_UP ? 2 * rest == denominator : rest == 0;
        boolean away = mode == RoundingMode.HALF_UP
                ? 2 * rest >= denominator
                : rest > 0 && (mode == RoundingMode.UP || (mode == RoundingMode.FLOOR && scaled < 0));
        boolean clear = fits(numerator, power) && !(onEdge && isRounded(states, row));
        states[row] &= ~ROUNDED;
        setIf(clear, row, away ? kept + Long.signum(scaled) : kept, power);
    }

    private void setIf(boolean possible, int row, long numerator, long denominator) {
        numerators[row] = possible ? numerator : 0;
        denominators[row] = possible ? denominator : 1;
        states[row] |= possible ? 0 : DECLINED;
    }

    private Values values() {
        return numbers(numerators, denominators, states);
    }

    private static boolean isRounded(byte[] states, int row) {
        return (states[row] & ROUNDED) != 0;
    }

    private static boolean fits(long factor, long other) {
        return Math.abs((double) factor * (double) other) < LARGEST;
    }
}
