package dev.ladle.dataservice.expression;

import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Logic;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A SQL expression over the fields of one stream. Its {@link #sql()} parses to a term that means the same. */
public sealed interface Term {
    record Name(String field) implements Term {}

    /** A String, Integer, Number, Boolean or Binary; or null, which has no type. */
    record Literal(ValueType type, @Nullable Object value) implements Term {
        public static final Term TRUE = new Literal(ValueType.BOOLEAN, true);
        public static final Term NULL = new Literal(ValueType.NONE, null);
    }

    /** A function or an operator, by its name in {@link SqlFunctions}. */
    record Call(String function, List<Term> arguments) implements Term {}

    static Term call(String function, Term... arguments) {
        return new Call(function, List.of(arguments));
    }

    static Term of(String text) {
        return new Literal(ValueType.STRING, text);
    }

    static Term of(long integer) {
        return new Literal(ValueType.INTEGER, integer);
    }

    static Term and(List<Term> terms) {
        return terms.isEmpty() ? Literal.TRUE : terms.size() == 1 ? terms.getFirst() : new Call("AND", terms);
    }

    default Term as(ValueType type) {
        return call(SqlCasts.functionTo(type), this);
    }

    default String sql() {
        return TermText.of(this);
    }

    /** The terms that must all be true for this one to be. */
    default List<Term> conjuncts() {
        if (this instanceof Call(String function, List<Term> arguments) && function.equals("AND")) {
            return arguments.stream().flatMap(term -> term.conjuncts().stream()).toList();
        }
        return equals(Literal.TRUE) ? List.of() : List.of(this);
    }

    /** The fields that it reads, with repeats. */
    default Stream<String> fields() {
        return switch (this) {
            case Name name -> Stream.of(name.field());
            case Literal _ -> Stream.empty();
            case Call call -> call.arguments().stream().flatMap(Term::fields);
        };
    }

    default Expression bind(Schema input) {
        return switch (this) {
            case Name name -> Expression.column(input, name.field());
            case Literal literal -> Expression.constant(literal.type(), literal.value());
            case Call call ->
                SqlFunctions.require(call.function())
                        .apply(call.arguments().stream()
                                .map(term -> term.bind(input))
                                .toList());
        };
    }

    /** Holds for the rows in which this term is true. */
    default RowTest test(Schema input) {
        return Logic.isTrue(SqlCasts.truth(bind(input)));
    }
}
