package dev.ladle.engine.function;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/**
 * Arithmetic in the operands' {@link #commonType}. Integers divide to an Integer, and overflow is an error. Dividing by
 * zero is an error too, but for Numbers, which give an infinity or NaN.
 */
public final class Arithmetic {
    /** Lining up BigNumbers costs as many digits as their exponents differ by, which a short text can make billions. */
    private static final int LARGEST_EXPONENT = 100_000;

    private static final String PRECISION = "KETTLE_BIGDECIMAL_DIVISION_PRECISION";
    private static final String ROUNDING_MODE = "KETTLE_BIGDECIMAL_DIVISION_ROUNDING_MODE";

    private final CastFunctions casts;
    private final Variables variables;

    Arithmetic(CastFunctions casts, Variables variables) {
        this.casts = casts;
        this.variables = variables;
    }

    /** The type of the first operand, unless that is Integer and another has a fraction to lose. */
    public static ValueType commonType(List<Expression> operands) {
        ValueType type = CastFunctions.numericType(operands.getFirst());
        for (Expression operand : operands) {
            if (type == ValueType.INTEGER && operand.type().isNumeric()) {
                type = operand.type();
            }
        }
        return type;
    }

    public Expression add(Expression a, Expression b) {
        return apply(Operation.ADD, a, b);
    }

    public Expression subtract(Expression a, Expression b) {
        return apply(Operation.SUBTRACT, a, b);
    }

    public Expression multiply(Expression a, Expression b) {
        return apply(Operation.MULTIPLY, a, b);
    }

    public Expression divide(Expression a, Expression b) {
        return apply(Operation.DIVIDE, a, b);
    }

    /** Has the sign of {@code a}. */
    public Expression remainder(Expression a, Expression b) {
        return apply(Operation.REMAINDER, a, b);
    }

    public Expression abs(Expression a) {
        return switch (CastFunctions.numericType(a)) {
            case NUMBER -> Results.mapDoubles(a, Math::abs);
            case INTEGER -> Boxed.of(ValueType.INTEGER, arguments -> abs((Long) arguments[0]), a);
            default -> Boxed.of(ValueType.BIG_NUMBER, arguments -> ((BigDecimal) arguments[0]).abs(), a);
        };
    }

    /** A Number for a Number or an Integer. Below zero a Number gives NaN, and the others an error. */
    public Expression squareRoot(Expression a) {
        return switch (CastFunctions.numericType(a)) {
            case NUMBER -> Results.mapDoubles(a, Math::sqrt);
            case INTEGER ->
                Boxed.of(
                        ValueType.NUMBER,
                        arguments -> Math.sqrt(notNegative(BigDecimal.valueOf((Long) arguments[0]))
                                .doubleValue()),
                        a);
            default ->
                Boxed.of(
                        ValueType.BIG_NUMBER,
                        arguments -> notNegative(operand(arguments, 0)).sqrt(MathContext.DECIMAL128),
                        a);
        };
    }

    /** Converts an operand to the type that a calculation is done in. */
    public Expression operandOf(ValueType type, Expression value) {
        return type == ValueType.INTEGER ? casts.wholeNumber(value) : casts.to(type, value);
    }

    static BigDecimal operand(Object[] arguments, int index) {
        BigDecimal value = (BigDecimal) arguments[index];
        if (Math.abs((long) value.scale()) > LARGEST_EXPONENT) {
            throw new BadArgument(index, "has an exponent beyond the limit of " + LARGEST_EXPONENT);
        }
        return value;
    }

    private Expression apply(Operation operation, Expression first, Expression second) {
        ValueType type = commonType(List.of(first, second));
        Expression a = operandOf(type, first);
        Expression b = operandOf(type, second);
        return switch (type) {
            case INTEGER ->
                a.combine(
                        b,
                        type,
                        (x, y, errors) ->
                                integers(operation, (LongColumn) x, (LongColumn) y, a.name(), b.name(), errors));
            case NUMBER -> a.combine(b, type, (x, y, errors) -> numbers(operation, (DoubleColumn) x, (DoubleColumn) y));
            default -> bigNumbers(operation, a, b);
        };
    }

    private static Column integers(
            Operation operation, LongColumn a, LongColumn b, String nameA, String nameB, RowErrors errors) {
        int size = a.size();
        long[] results = new long[size];
        boolean[] nulls = Results.either(a.nulls(), b.nulls(), size);
        int row = operation.fill(a.values(), b.values(), results, 0);
        if (row == size) {
            return Results.longs(results, nulls);
        }
        boolean[] failed = Results.copy(nulls, size);
        for (; row < size; row = operation.fill(a.values(), b.values(), results, row + 1)) {
            if (!failed[row]) {
                failed[row] = true;
                String formula = a.values()[row] + " " + operation.symbol() + " " + b.values()[row];
                if (b.values()[row] == 0) {
                    errors.add(row, nameB, formula + " divides by zero");
                } else {
                    errors.add(row, nameA, formula + " does not fit an Integer");
                }
            }
        }
        return Results.longs(results, failed);
    }

    private static Column numbers(Operation operation, DoubleColumn a, DoubleColumn b) {
        double[] results = new double[a.size()];
        operation.fill(a.values(), b.values(), results);
        return Results.doubles(results, Results.either(a.nulls(), b.nulls(), a.size()));
    }

    private Expression bigNumbers(Operation operation, Expression a, Expression b) {
        MathContext division = operation == Operation.DIVIDE ? divisionContext() : MathContext.UNLIMITED;
        return Boxed.of(
                ValueType.BIG_NUMBER,
                arguments -> {
                    BigDecimal second = operand(arguments, 1);
                    if (operation.divides() && second.signum() == 0) {
                        throw new BadArgument(1, "as a divisor divides by zero");
                    }
                    return operation.apply(operand(arguments, 0), second, division);
                },
                a,
                b);
    }

    private MathContext divisionContext() {
        String precision = variables.get(PRECISION).orElse("").strip();
        String mode = variables.get(ROUNDING_MODE).orElse("").strip();
        try {
            int digits = precision.isEmpty() ? -1 : Integer.parseInt(precision);
            return digits < 0
                    ? MathContext.UNLIMITED
                    : new MathContext(digits, mode.isEmpty() ? RoundingMode.HALF_EVEN : RoundingMode.valueOf(mode));
        } catch (IllegalArgumentException e) {
            throw new LadleException(
                    PRECISION + " must be a number of digits and " + ROUNDING_MODE
                            + " a mode such as HALF_UP, but they are '" + precision + "' and '" + mode + "'.",
                    e);
        }
    }

    private static long abs(long value) {
        if (value == Long.MIN_VALUE) {
            throw new BadArgument(0, "does not fit an Integer without its sign");
        }
        return Math.abs(value);
    }

    private static BigDecimal notNegative(BigDecimal value) {
        if (value.signum() < 0) {
            throw new BadArgument(0, "has no square root");
        }
        return value;
    }
}
