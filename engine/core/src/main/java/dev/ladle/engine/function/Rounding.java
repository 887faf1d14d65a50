package dev.ladle.engine.function;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Rounding, in the type of the value. A Number is rounded as it is written, so 2.675 is a half. */
public final class Rounding {
    private static final int MOST_PLACES = 10_000;
    private static final double[] POWERS_OF_TEN = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10};

    /** Below this, scaling a double errs by far less than {@link #NEAR_A_HALF}. */
    private static final double SAFELY_SCALED = 1e11;

    private static final double NEAR_A_HALF = 0.499;

    /** Kettle numbers these from -1 to 6. */
    public enum Mode {
        HALF_CEILING(-1, RoundingMode.HALF_UP),
        UP(0, RoundingMode.UP),
        DOWN(1, RoundingMode.DOWN),
        CEILING(2, RoundingMode.CEILING),
        FLOOR(3, RoundingMode.FLOOR),
        HALF_UP(4, RoundingMode.HALF_UP),
        HALF_DOWN(5, RoundingMode.HALF_DOWN),
        HALF_EVEN(6, RoundingMode.HALF_EVEN);

        private final int number;
        private final RoundingMode mode;

        Mode(int number, RoundingMode mode) {
            this.number = number;
            this.mode = mode;
        }

        BigDecimal round(BigDecimal value, int places) {
            return value.setScale(places, this == HALF_CEILING && value.signum() < 0 ? RoundingMode.HALF_DOWN : mode);
        }

        boolean isToNearest() {
            return mode == RoundingMode.HALF_UP || mode == RoundingMode.HALF_DOWN || mode == RoundingMode.HALF_EVEN;
        }
    }

    private final CastFunctions casts;

    Rounding(CastFunctions casts) {
        this.casts = casts;
    }

    /** To a whole number. */
    public Expression round(Expression value, Mode mode) {
        return CastFunctions.numericType(value) == ValueType.INTEGER
                ? value
                : round(value, Expression.constant(ValueType.INTEGER, 0L), mode);
    }

    /** Negative places round to tens, hundreds and so on. */
    public Expression round(Expression value, Expression places, Mode mode) {
        Expression wholePlaces = casts.to(ValueType.INTEGER, places);
        if (CastFunctions.numericType(value) != ValueType.NUMBER) {
            return Boxed.of(value.type(), arguments -> round(arguments, mode), value, wholePlaces);
        }
        return value.combine(wholePlaces, ValueType.NUMBER, (numbers, counts, errors) -> {
            return roundNumbers((DoubleColumn) numbers, (LongColumn) counts, mode);
        });
    }

    /** With each row's mode given by its number. */
    public Expression round(Expression value, Expression places, Expression mode) {
        return Boxed.of(
                CastFunctions.numericType(value),
                arguments -> round(arguments, modeNumbered((Long) arguments[2])),
                value,
                casts.to(ValueType.INTEGER, places),
                casts.to(ValueType.INTEGER, mode));
    }

    public Expression ceiling(Expression value) {
        return value.type() == ValueType.NUMBER ? Results.mapDoubles(value, Math::ceil) : round(value, Mode.CEILING);
    }

    public Expression floor(Expression value) {
        return value.type() == ValueType.NUMBER ? Results.mapDoubles(value, Math::floor) : round(value, Mode.FLOOR);
    }

    private static Mode modeNumbered(long number) {
        for (Mode mode : Mode.values()) {
            if (mode.number == number) {
                return mode;
            }
        }
        throw new BadArgument(2, "is no rounding mode; they are numbered from -1 to 6");
    }

    private static Column roundNumbers(DoubleColumn numbers, LongColumn places, Mode mode) {
        double[] results = new double[numbers.size()];
        for (int row = 0; row < results.length; row++) {
            results[row] = roundNumber(numbers.values()[row], places.values()[row], mode);
        }
        return Results.doubles(results, Results.either(numbers.nulls(), places.nulls(), results.length));
    }

    public static double roundNumber(double value, long places, Mode mode) {
        if (places >= 0 && places < POWERS_OF_TEN.length && mode.isToNearest()) {
            double scale = POWERS_OF_TEN[(int) places];
            double scaled = value * scale;
            double nearest = Math.rint(scaled);
            if (Math.abs(scaled) < SAFELY_SCALED && Math.abs(scaled - nearest) < NEAR_A_HALF) {
                // Adding zero takes the sign off -0.0.
                return nearest / scale + 0.0;
            }
        }
        // No double has a digit beyond 400 places to either side.
        return Double.isFinite(value)
                ? mode.round(BigDecimal.valueOf(value), Math.clamp(places, -400, 400))
                        .doubleValue()
                : value;
    }

    /** The arguments are the value and the places. */
    private static Object round(Object[] arguments, Mode mode) {
        long places = (Long) arguments[1];
        if (arguments[0] instanceof Double number) {
            return roundNumber(number, places, mode);
        }
        if (places < -MOST_PLACES || places > MOST_PLACES) {
            throw new BadArgument(1, "is beyond the limit of " + MOST_PLACES + " places");
        }
        if (!(arguments[0] instanceof Long integer)) {
            return mode.round(Arithmetic.operand(arguments, 0), (int) places);
        }
        try {
            return mode.round(BigDecimal.valueOf(integer), (int) Math.min(places, 0))
                    .longValueExact();
        } catch (ArithmeticException e) {
            throw new BadArgument(0, "does not fit an Integer once it is rounded");
        }
    }
}
