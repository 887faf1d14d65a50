package dev.ladle.dataservice.source;

import static dev.ladle.engine.step.RowFilter.EVERY_ROW;
import static dev.ladle.engine.step.RowFilter.NO_ROW;

import dev.ladle.engine.function.Relation;
import dev.ladle.engine.step.RowFilter;
import dev.ladle.engine.step.RowFilter.Check;
import dev.ladle.engine.step.RowFilter.Compare;
import dev.ladle.engine.step.RowFilter.Comparison;
import dev.ladle.engine.step.RowFilter.In;
import dev.ladle.engine.step.RowFilter.IsNull;
import dev.ladle.engine.step.RowFilter.Like;
import dev.ladle.engine.step.RowFilter.Test;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a query's WHERE over one service's fields, under SQL's null rules. A constant is a String, Long,
 * Double, BigDecimal, Boolean or Instant. NOT swaps the two filters, so it is right above unknown parts too.
 *
 * @param whenTrue passes at least the rows for which the condition is true
 * @param whenFalse passes at least those for which it is false
 */
public record Predicate(RowFilter whenTrue, RowFilter whenFalse) {
    public static final Predicate TRUE = new Predicate(EVERY_ROW, NO_ROW);
    public static final Predicate FALSE = new Predicate(NO_ROW, EVERY_ROW);

    /** Stands for any condition that cannot be put in these terms. */
    public static final Predicate UNKNOWN = new Predicate(EVERY_ROW, EVERY_ROW);

    private static final Predicate NULL = new Predicate(NO_ROW, NO_ROW);

    public static Predicate and(List<Predicate> parts) {
        return new Predicate(
                RowFilter.all(parts.stream().map(Predicate::whenTrue).toList()),
                RowFilter.any(parts.stream().map(Predicate::whenFalse).toList()));
    }

    public static Predicate or(List<Predicate> parts) {
        return not(and(parts.stream().map(Predicate::not).toList()));
    }

    public static Predicate not(Predicate predicate) {
        return new Predicate(/* whenTrue= */ predicate.whenFalse, /* whenFalse= */ predicate.whenTrue);
    }

    public static Predicate compare(String field, Relation relation, @Nullable Object value) {
        if (value == null) {
            return NULL;
        }
        return switch (relation) {
            case EQUAL -> in(field, List.of(value));
            case NOT_EQUAL -> not(in(field, List.of(value)));
            case LESS -> of(field, new Compare(Comparison.LESS, value), new Compare(Comparison.AT_LEAST, value));
            case GREATER -> of(field, new Compare(Comparison.GREATER, value), new Compare(Comparison.AT_MOST, value));
            case LESS_OR_EQUAL -> not(compare(field, Relation.GREATER, value));
            case GREATER_OR_EQUAL -> not(compare(field, Relation.LESS, value));
        };
    }

    public static Predicate in(String field, Collection<? extends @Nullable Object> values) {
        List<Object> constants = new ArrayList<>();
        for (Object value : values) {
            if (value != null) {
                constants.add(value);
            }
        }
        Predicate listed = constants.isEmpty() ? FALSE : of(field, new In(constants, false), new In(constants, true));
        return constants.size() == values.size() ? listed : or(List.of(listed, NULL));
    }

    /** Case-sensitive, with {@code %} and {@code _} and no escape character. */
    public static Predicate like(String field, String pattern) {
        return of(field, new Like(pattern, false), new Like(pattern, true));
    }

    public static Predicate isNull(String field) {
        return of(field, new IsNull(false), new IsNull(true));
    }

    /** Whether an empty text is a null depends on a switch, so nothing is concluded from one. */
    private static Predicate of(String field, Check holds, Check fails) {
        return RowFilter.constants(holds).contains("")
                ? UNKNOWN
                : new Predicate(new Test(field, holds), new Test(field, fails));
    }
}
