package dev.ladle.dataservice.source;

import dev.ladle.engine.step.RowFilter;
import dev.ladle.engine.step.RowFilter.All;
import dev.ladle.engine.step.RowFilter.Any;
import dev.ladle.engine.step.RowFilter.Check;
import dev.ladle.engine.step.RowFilter.Compare;
import dev.ladle.engine.step.RowFilter.In;
import dev.ladle.engine.step.RowFilter.IsNull;
import dev.ladle.engine.step.RowFilter.Test;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashSet;
import java.util.OptionalInt;

/** Proves that every row that passes one filter passes another. What it cannot prove quickly it denies. */
final class Implication {
    private int stepsLeft = 100_000;

    private Implication() {}

    static boolean holds(RowFilter narrow, RowFilter wide) {
        return new Implication().implies(narrow, wide);
    }

    private boolean implies(RowFilter narrow, RowFilter wide) {
        if (--stepsLeft < 0) {
            return false;
        }
        if (wide instanceof All all) {
            return all.parts().stream().allMatch(part -> implies(narrow, part));
        }
        if (narrow instanceof Any any) {
            return any.parts().stream().allMatch(part -> implies(part, wide));
        }
        if (narrow instanceof Test test && wide instanceof Test other) {
            return test.field().equals(other.field()) && implies(test.check(), other.check());
        }
        return (narrow instanceof All all && all.parts().stream().anyMatch(part -> implies(part, wide)))
                || (wide instanceof Any any && any.parts().stream().anyMatch(part -> implies(narrow, part)));
    }

    private static boolean implies(Check narrow, Check wide) {
        return narrow.equals(wide)
                || switch (wide) {
                    case IsNull isNull -> isNull.negated() && !(narrow instanceof IsNull);
                    case In list
                    when narrow instanceof In in && in.negated() == list.negated() ->
                        in.negated()
                                ? new HashSet<>(in.values()).containsAll(list.values())
                                : new HashSet<>(list.values()).containsAll(in.values());
                    case Compare bound
                    when narrow instanceof In in ->
                        !in.negated() && in.values().stream().allMatch(value -> isWithin(value, false, bound));
                    case Compare bound
                    when narrow instanceof Compare compare ->
                        compare.comparison().isUpperBound()
                                        == bound.comparison().isUpperBound()
                                && isWithin(
                                        compare.value(), compare.comparison().isStrict(), bound);
                    default -> false;
                };
    }

    /** @param excluded the value itself need not be within the bound, only all that lie just inside of it */
    private static boolean isWithin(Object value, boolean excluded, Compare bound) {
        return order(value, bound.value()).stream()
                .anyMatch(order -> order == 0
                        ? excluded || !bound.comparison().isStrict()
                        : (order < 0) == bound.comparison().isUpperBound());
    }

    private static OptionalInt order(Object left, Object right) {
        if (left instanceof Number a && right instanceof Number b) {
            return OptionalInt.of(new BigDecimal(a.toString()).compareTo(new BigDecimal(b.toString())));
        }
        return left instanceof Instant a && right instanceof Instant b
                ? OptionalInt.of(a.compareTo(b))
                : OptionalInt.empty();
    }
}
