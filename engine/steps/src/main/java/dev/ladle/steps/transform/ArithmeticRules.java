package dev.ladle.steps.transform;

import dev.ladle.engine.function.Arithmetic;
import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Rounding.Mode;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;

/**
 * The Calculator's arithmetic. The type of A decides how it is done, except that an Integer is widened where Kettle
 * would round away the fraction of another operand.
 */
final class ArithmeticRules {
    private final List<Expression> operands;
    private final Expression a;
    private final ValueType declared;
    private final Functions functions;
    private final Arithmetic arithmetic;

    ArithmeticRules(List<Expression> operands, ValueType declared, Functions functions) {
        this.operands = operands;
        this.declared = declared;
        this.functions = functions;
        a = operands.getFirst();
        arithmetic = functions.arithmetic();
    }

    /** Joins Strings, and is OR for Booleans. */
    Expression sum() {
        return switch (a.type()) {
            case STRING -> operands.stream().reduce(functions.texts()::concat).orElseThrow();
            case BOOLEAN ->
                Boxed.of(
                        ValueType.BOOLEAN,
                        values -> Arrays.asList(values).contains(true),
                        converted(ValueType.BOOLEAN).toArray(Expression[]::new));
            default -> finish(widened().stream().reduce(arithmetic::add).orElseThrow());
        };
    }

    /** What is no number is taken as an Integer, so dates give milliseconds. */
    Expression difference() {
        if (!a.type().isNumeric()) {
            List<Expression> integers = converted(ValueType.INTEGER);
            return arithmetic.subtract(integers.get(0), integers.get(1));
        }
        return finish(arithmetic.subtract(operand(0), operand(1)));
    }

    /** A String times a number is repeated. */
    Expression product() {
        Expression b = operands.get(1);
        if (a.type() == ValueType.STRING && b.type().isNumeric()) {
            return functions.texts().repeat(a, b);
        }
        if (a.type().isNumeric() && b.type() == ValueType.STRING) {
            return functions.texts().repeat(b, a);
        }
        return finish(arithmetic.multiply(operand(0), operand(1)));
    }

    Expression quotient() {
        return finish(arithmetic.divide(operand(0), operand(1)));
    }

    /** Alone among these, it is done in the declared type. */
    Expression remainder() {
        List<Expression> both = converted(declared);
        return arithmetic.remainder(both.get(0), both.get(1));
    }

    Expression percentage() {
        return finish(arithmetic.divide(arithmetic.multiply(operand(0), hundred()), operand(1)));
    }

    Expression lessPercent() {
        return finish(arithmetic.subtract(operand(0), percentOfA()));
    }

    Expression plusPercent() {
        return finish(arithmetic.add(operand(0), percentOfA()));
    }

    Expression plusProduct() {
        return finish(arithmetic.add(operand(0), arithmetic.multiply(operand(1), operand(2))));
    }

    Expression squareRoot() {
        return root(a);
    }

    Expression hypotenuse() {
        Expression x = operand(0);
        Expression y = operand(1);
        return finish(root(arithmetic.add(arithmetic.multiply(x, x), arithmetic.multiply(y, y))));
    }

    /** The root of an Integer is rounded to one. */
    private Expression root(Expression value) {
        return functions.casts().to(value.type(), arithmetic.squareRoot(value));
    }

    private Expression percentOfA() {
        return arithmetic.divide(arithmetic.multiply(operand(0), operand(1)), hundred());
    }

    private static Expression hundred() {
        return Expression.constant(ValueType.INTEGER, 100L);
    }

    private Expression operand(int index) {
        return widened().get(index);
    }

    private List<Expression> widened() {
        // A Number has too few digits for the largest Integers.
        boolean exact = isWidened() && (declared == ValueType.INTEGER || declared == ValueType.BIG_NUMBER);
        ValueType type = exact ? ValueType.BIG_NUMBER : Arithmetic.commonType(operands);
        return operands.stream()
                .map(operand -> arithmetic.operandOf(type, operand))
                .toList();
    }

    private boolean isWidened() {
        return Arithmetic.commonType(operands) != a.type();
    }

    /** A widened result that must be an Integer is rounded, as a Number would be. */
    private Expression finish(Expression result) {
        return isWidened() && declared == ValueType.INTEGER
                ? functions.rounding().round(result, Mode.HALF_CEILING)
                : result;
    }

    private List<Expression> converted(ValueType type) {
        return operands.stream()
                .map(operand -> functions.casts().to(type, operand))
                .toList();
    }
}
