package dev.ladle.dataservice.expression;

import dev.ladle.engine.function.Arithmetic;
import dev.ladle.engine.function.BadArgument;
import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Rounding;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** SQL's arithmetic. Where there is no answer, such as for a division by zero, the query fails. */
final class SqlNumbers {
    private static final Arithmetic ARITHMETIC = SqlFunctions.LIBRARY.arithmetic();
    private static final Rounding ROUNDING = SqlFunctions.LIBRARY.rounding();
    private static final Expression ZERO = Expression.constant(ValueType.INTEGER, 0L);

    private SqlNumbers() {}

    static void declare(SqlFunctions table) {
        operator(table, "+", ARITHMETIC::add);
        operator(table, "-", ARITHMETIC::subtract);
        operator(table, "*", ARITHMETIC::multiply);
        operator(table, "/", (a, b) -> quotient(ARITHMETIC.divide(a, b)));
        operator(table, "%,MOD", (a, b) -> quotient(ARITHMETIC.remainder(a, b)));
        table.unary("ABS", a -> ARITHMETIC.abs(SqlCasts.number(a)));
        table.unary("CEIL,CEILING", a -> ROUNDING.ceiling(SqlCasts.number(a)));
        table.unary("FLOOR", a -> ROUNDING.floor(SqlCasts.number(a)));
        table.add("ROUND", 1, 2, a -> round(a, Rounding.Mode.HALF_UP));
        table.add("TRUNCATE,TRUNC", 1, 2, a -> round(a, Rounding.Mode.DOWN));
        table.unary("SIGN", a -> Boxed.of(ValueType.INTEGER, x -> (long) Math.signum((Double) x[0]), real(a)));
        table.add("PI", 0, 0, _ -> Expression.constant(ValueType.NUMBER, Math.PI));
        table.binary(
                "POWER,POW",
                (a, b) -> Boxed.of(
                        ValueType.NUMBER,
                        x -> finite(Math.pow((Double) x[0], (Double) x[1]), "POWER"),
                        real(a),
                        real(b)));
        Map<String, DoubleUnaryOperator> real = Map.of(
                "SQRT", Math::sqrt,
                "EXP", Math::exp,
                "LN", Math::log,
                "LOG10", Math::log10,
                "SIN", Math::sin,
                "COS", Math::cos,
                "TAN", Math::tan,
                "ASIN", Math::asin,
                "ACOS", Math::acos,
                "ATAN", Math::atan);
        real.forEach((name, function) -> table.unary(
                name,
                a -> Boxed.of(ValueType.NUMBER, x -> finite(function.applyAsDouble((Double) x[0]), name), real(a))));
    }

    private static void operator(SqlFunctions table, String names, BinaryOperator<Expression> operation) {
        table.binary(names, (a, b) -> {
            List<Expression> alike = SqlCasts.alike(List.of(SqlCasts.number(a), SqlCasts.number(b)));
            return operation.apply(alike.get(0), alike.get(1));
        });
    }

    /** The library refuses to divide the other types by zero, but lets Numbers become infinite. */
    private static Expression quotient(Expression result) {
        return result.type() != ValueType.NUMBER
                ? result
                : result.map(ValueType.NUMBER, (column, errors) -> {
                    double[] values = ((DoubleColumn) column).values();
                    for (int row = 0; row < column.size(); row++) {
                        if (!Double.isFinite(values[row])) {
                            errors.add(row, result.name(), "it divides by zero, or its quotient is too large");
                        }
                    }
                    return column;
                });
    }

    private static Expression round(List<Expression> arguments, Rounding.Mode mode) {
        Expression places = arguments.size() > 1 ? SqlCasts.integer(arguments.get(1)) : ZERO;
        return ROUNDING.round(SqlCasts.number(arguments.getFirst()), places, mode);
    }

    private static Expression real(Expression value) {
        return SqlCasts.to(ValueType.NUMBER, SqlCasts.number(value));
    }

    private static double finite(double result, String function) {
        if (!Double.isFinite(result)) {
            throw new BadArgument(0, "has no finite " + function);
        }
        return result;
    }
}
