package dev.ladle.dataservice.expression;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.Comparisons;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Logic;
import dev.ladle.engine.function.NullFunctions;
import dev.ladle.engine.function.Relation;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.ValueList;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** SQL's comparisons, conditions and choices. */
public final class SqlLogic {
    public static final Map<String, Relation> RELATIONS = Map.of(
            "=", Relation.EQUAL,
            "<>", Relation.NOT_EQUAL,
            "<", Relation.LESS,
            "<=", Relation.LESS_OR_EQUAL,
            ">", Relation.GREATER,
            ">=", Relation.GREATER_OR_EQUAL);

    private static final Expression NULL = Expression.constant(ValueType.NONE, null);

    private SqlLogic() {}

    static void declare(SqlFunctions table) {
        RELATIONS.forEach((name, relation) -> table.binary(name, (a, b) -> compare(a, relation, b)));
        table.add("AND", 2, SqlFunction.MANY, truths -> Logic.and(truths(truths)));
        table.add("OR", 2, SqlFunction.MANY, truths -> Logic.or(truths(truths)));
        table.unary("NOT", truth -> Logic.not(SqlCasts.truth(truth)));
        declareTest(table, "NULL", value -> SqlFunctions.LIBRARY.nulls().isNull(value));
        declareTest(table, "UNKNOWN", value -> SqlFunctions.LIBRARY.nulls().isNull(SqlCasts.truth(value)));
        declareTest(table, "TRUE", value -> Logic.isTrue(SqlCasts.truth(value)));
        declareTest(table, "FALSE", value -> Logic.isTrue(Logic.not(SqlCasts.truth(value))));
        table.binary("IS NOT DISTINCT FROM", (a, b) -> same(a, b).asBoolean());
        table.binary("IS DISTINCT FROM", (a, b) -> same(a, b).not().asBoolean());
        table.add(
                "BETWEEN",
                3,
                3,
                a -> Logic.and(List.of(
                        compare(a.get(0), Relation.GREATER_OR_EQUAL, a.get(1)),
                        compare(a.get(0), Relation.LESS_OR_EQUAL, a.get(2)))));
        table.add("IN", 2, SqlFunction.MANY, a -> in(a.getFirst(), a.subList(1, a.size())));
        table.add("CASE", 3, SqlFunction.MANY, SqlLogic::choose);
        table.add("IIF,IF", 3, 3, SqlLogic::choose);
        table.add("COALESCE", 1, SqlFunction.MANY, SqlLogic::coalesce);
        table.add("IFNULL,NVL", 2, 2, SqlLogic::coalesce);
        table.binary("NULLIF", (a, b) -> choose(List.of(compare(a, Relation.EQUAL, b), NULL, a)));
        table.add("GREATEST", 1, SqlFunction.MANY, values -> extreme(values, 1));
        table.add("LEAST", 1, SqlFunction.MANY, values -> extreme(values, -1));
        table.binary("SINGLE_VALUE", SqlLogic::single);
    }

    private static void declareTest(SqlFunctions table, String what, Function<Expression, RowTest> test) {
        table.unary("IS " + what, value -> test.apply(value).asBoolean());
        table.unary("IS NOT " + what, value -> test.apply(value).not().asBoolean());
    }

    /** A constant in the type of the field that it is compared with, if that changes no answer; else as it is. */
    public static Expression beside(Field field, Expression other) {
        Expression value = other.constantValue() instanceof String text
                        && field.type() != ValueType.STRING
                        && field.type() != ValueType.NONE
                ? SqlSpellings.beside(field, text)
                : other;
        ValueType common = SqlCasts.wider(field.type(), value.type()).orElse(ValueType.NONE);
        if (!value.isConstant()
                || value.type() == field.type()
                || common == ValueType.NONE
                || field.type() == ValueType.NONE) {
            return value;
        }
        Expression narrowed = SqlCasts.to(field.type(), value);
        Expression restored = SqlCasts.to(common, narrowed);
        Object exact = SqlCasts.to(common, value).constantValue();
        boolean same = (restored.constantValue() instanceof BigDecimal a && exact instanceof BigDecimal b)
                ? a.compareTo(b) == 0
                : Objects.equals(restored.constantValue(), exact);
        return same && narrowed.isConstant() ? narrowed : value;
    }

    private static Expression compare(Expression left, Relation relation, Expression right) {
        if (left.isConstant() && !right.isConstant()) {
            return compare(right, relation.mirrored(), left);
        }
        Expression second = beside(left.field(), right);
        if (second.type() == ValueType.STRING && left.type().isNumeric()) {
            return test(second, relation.mirrored(), left);
        }
        if (left.type() == ValueType.STRING && second.type().isNumeric()) {
            return test(left, relation, second);
        }
        if (left.type() == ValueType.NONE || second.type() == ValueType.NONE) {
            return Expression.constant(ValueType.BOOLEAN, null);
        }
        ValueType type = left.type() == ValueType.STRING
                ? second.type()
                : second.type() == ValueType.STRING ? left.type() : SqlCasts.requireWider(left.type(), second.type());
        return test(SqlCasts.to(type, left), relation, SqlCasts.to(type, second));
    }

    private static Expression test(Expression left, Relation relation, Expression right) {
        Comparisons comparisons = SqlFunctions.LIBRARY.comparisons();
        return Logic.unlessNull(List.of(left, right), a -> comparisons.compare(a.get(0), relation, a.get(1)));
    }

    private static RowTest same(Expression a, Expression b) {
        NullFunctions nulls = SqlFunctions.LIBRARY.nulls();
        return Logic.isTrue(compare(a, Relation.EQUAL, b)).or(nulls.isNull(a).and(nulls.isNull(b)));
    }

    /** Constants of the value's own type are looked up; any others are compared one by one. */
    private static Expression in(Expression value, List<Expression> candidates) {
        List<Object> listed = new ArrayList<>();
        List<Expression> tests = new ArrayList<>();
        for (Expression candidate : candidates) {
            Expression fitted = beside(value.field(), candidate);
            Object constant = fitted.constantValue();
            if (constant != null && fitted.type() == value.type()) {
                listed.add(constant);
            } else {
                tests.add(compare(value, Relation.EQUAL, fitted));
            }
        }
        if (!listed.isEmpty()) {
            ValueList list = new ValueList(value.type(), listed);
            tests.addFirst(Logic.unlessNull(List.of(value), a -> list.holds(a.getFirst())));
        }
        return Logic.or(tests);
    }

    /** Takes conditions and results in turn, and then the result for when no condition is true. */
    private static Expression choose(List<Expression> arguments) {
        List<RowTest> conditions = new ArrayList<>();
        List<Expression> results = new ArrayList<>();
        for (int i = 0; i + 1 < arguments.size(); i += 2) {
            conditions.add(Logic.isTrue(SqlCasts.truth(arguments.get(i))));
            results.add(arguments.get(i + 1));
        }
        results.add(arguments.getLast());
        return Logic.choose(conditions, SqlCasts.alike(results));
    }

    private static Expression coalesce(List<Expression> values) {
        return SqlCasts.alike(values).stream()
                .reduce(SqlFunctions.LIBRARY.nulls()::orElse)
                .orElseThrow();
    }

    @SuppressWarnings("unchecked") // The values have one type, and it is comparable.
    private static Expression extreme(List<Expression> values, int sign) {
        Expression[] alike = SqlCasts.alike(values).toArray(Expression[]::new);
        if (alike[0].type() == ValueType.BINARY) {
            throw new LadleException("Binary values have no greatest or least.");
        }
        Comparator<Object> order = (a, b) -> sign * Integer.signum(((Comparable<Object>) a).compareTo(b));
        return Boxed.of(alike[0].type(), row -> Collections.max(Arrays.asList(row), order), alike);
    }

    /** The value of a subquery, given the number of its rows. */
    private static Expression single(Expression value, Expression rowCount) {
        return new Expression(value.field(), (rows, errors) -> {
            long[] counts = ((LongColumn) SqlCasts.integer(rowCount).evaluate(rows, errors)).values();
            for (int row = 0; row < rows.size(); row++) {
                if (counts[row] > 1) {
                    errors.add(row, value.name(), "a subquery that stands for one value gave " + counts[row] + " rows");
                }
            }
            return value.evaluate(rows, errors);
        });
    }

    private static List<Expression> truths(List<Expression> values) {
        return values.stream().map(SqlCasts::truth).toList();
    }
}
