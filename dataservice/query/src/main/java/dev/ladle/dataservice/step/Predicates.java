package dev.ladle.dataservice.step;

import dev.ladle.dataservice.expression.SqlCasts;
import dev.ladle.dataservice.expression.SqlLogic;
import dev.ladle.dataservice.expression.Term;
import dev.ladle.dataservice.source.Predicate;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Relation;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Says as much of a condition on a service's fields as its cache and its pushdowns can use. */
record Predicates(Schema service) {
    Predicate of(Term term) {
        if (term.fields().findAny().isEmpty()) {
            Object truth = term.bind(Schema.EMPTY).constantValue();
            return truth instanceof Boolean known ? known ? Predicate.TRUE : Predicate.FALSE : Predicate.UNKNOWN;
        }
        if (!(term instanceof Term.Call(String function, List<Term> arguments))) {
            return compare(term, Relation.EQUAL, Term.Literal.TRUE);
        }
        Term first = arguments.getFirst();
        List<Term> others = arguments.subList(1, arguments.size());
        return switch (function) {
            case "AND" -> Predicate.and(arguments.stream().map(this::of).toList());
            case "OR" -> Predicate.or(arguments.stream().map(this::of).toList());
            case "NOT" -> Predicate.not(of(first));
            case "IS NULL" -> about(first, field -> Predicate.isNull(field.name()));
            case "IS NOT NULL" -> about(first, field -> Predicate.not(Predicate.isNull(field.name())));
            case "IN" -> withConstants(first, others, Predicate::in);
            case "LIKE" -> about(first, field -> like(field, others));
            case "BETWEEN" ->
                Predicate.and(List.of(
                        compare(first, Relation.GREATER_OR_EQUAL, others.get(0)),
                        compare(first, Relation.LESS_OR_EQUAL, others.get(1))));
            default -> {
                Relation relation = SqlLogic.RELATIONS.get(function);
                yield relation == null
                        ? Predicate.UNKNOWN
                        : first instanceof Term.Name
                                ? compare(first, relation, others.getFirst())
                                : compare(others.getFirst(), relation.mirrored(), first);
            }
        };
    }

    private Predicate compare(Term column, Relation relation, Term value) {
        return withConstants(
                column, List.of(value), (field, values) -> Predicate.compare(field, relation, values.getFirst()));
    }

    private static Predicate like(Field field, List<Term> pattern) {
        return field.type() == ValueType.STRING
                        && pattern.size() == 1
                        && pattern.getFirst().fields().findAny().isEmpty()
                        && pattern.getFirst().bind(Schema.EMPTY).constantValue() instanceof String text
                ? Predicate.like(field.name(), text)
                : Predicate.UNKNOWN;
    }

    /** Only constants that the field's own type holds exactly are passed on. */
    private Predicate withConstants(
            Term column, List<Term> terms, BiFunction<String, List<@Nullable Object>, Predicate> test) {
        return about(column, field -> {
            List<@Nullable Object> values = new ArrayList<>();
            for (Term term : terms) {
                if (term.fields().findAny().isPresent()) {
                    return Predicate.UNKNOWN;
                }
                Expression value = SqlLogic.beside(field, term.bind(Schema.EMPTY));
                if (!value.isConstant() || value.type() != field.type()) {
                    return Predicate.UNKNOWN;
                }
                values.add(value.constantValue());
            }
            return test.apply(field.name(), values);
        });
    }

    private Predicate about(Term column, Function<Field, Predicate> test) {
        if (!(column instanceof Term.Name name)) {
            return Predicate.UNKNOWN;
        }
        Field field = service.field(name.field());
        boolean plain =
                field.type() != ValueType.BINARY && SqlCasts.inSql(field).type() == field.type();
        return plain ? test.apply(field) : Predicate.UNKNOWN;
    }
}
