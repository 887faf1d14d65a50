package dev.ladle.dataservice.plan;

import dev.ladle.dataservice.expression.Aggregates;
import dev.ladle.dataservice.expression.Term;
import dev.ladle.dataservice.parse.SqlTypes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.joins.MergeJoin;
import dev.ladle.steps.statistics.AggregateType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexLiteral;

/** The steps for one GROUP BY. Memory group by does it all at once, but for aggregates of distinct values other than COUNT. */
final class Grouping {
    private final Flow flow;
    private final Aggregate aggregate;
    private final Rows input;
    private final List<Term> keys;
    private final List<Flow.Measure> plain = new ArrayList<>();
    private final List<Flow.Measure> ofDistinctValues = new ArrayList<>();

    Grouping(Flow flow, Aggregate aggregate, Rows input) {
        this.flow = flow;
        this.aggregate = aggregate;
        this.input = input;
        this.keys = aggregate.getGroupSet().asList().stream().map(input::term).toList();
    }

    Rows rows() {
        List<Function<Rows, Term>> results =
                aggregate.getAggCallList().stream().map(this::add).toList();
        if (keys.isEmpty() && plain.isEmpty()) {
            measure("count", AggregateType.COUNT_ANY, Term.Literal.NULL);
        }
        Rows grouped = flow.group(input, keys, plain);
        for (Flow.Measure measure : ofDistinctValues) {
            grouped = withDistinct(grouped, measure);
        }
        List<Term> columns = new ArrayList<>(grouped.terms().subList(0, keys.size()));
        for (Function<Rows, Term> result : results) {
            columns.add(result.apply(grouped));
        }
        return flow.compute(grouped, columns, _ -> "value");
    }

    /** Adds the measures that a call needs, and returns how to get its value from the grouped rows. */
    private Function<Rows, Term> add(AggregateCall call) {
        String function = call.getAggregation().getName();
        String name = call.getName() == null || Translator.isUnnamed(call.getName())
                ? function.toLowerCase(Locale.ROOT)
                : call.getName();
        Term value = call.getArgList().isEmpty()
                ? Term.Literal.TRUE
                : input.term(call.getArgList().getFirst());
        for (int other : call.getArgList().stream().skip(1).toList()) {
            value = Term.call("IIF", Term.call("IS NULL", input.term(other)), Term.Literal.NULL, value);
        }
        if (call.hasFilter()) {
            value = Term.call("IIF", input.term(call.filterArg), value, Term.Literal.NULL);
        }
        return switch (call.getAggregation().getKind()) {
            case LITERAL_AGG -> _ -> Terms.literal((RexLiteral) call.rexList.getFirst());
            case COUNT -> {
                AggregateType type = call.isDistinct() ? AggregateType.COUNT_DISTINCT : AggregateType.COUNT_ALL;
                yield measure(name, value.equals(Term.Literal.TRUE) ? AggregateType.COUNT_ANY : type, value);
            }
            case SINGLE_VALUE -> {
                Function<Rows, Term> first = measure("subquery", AggregateType.FIRST_INCL_NULL, value);
                Function<Rows, Term> count = measure("rows", AggregateType.COUNT_ANY, value);
                yield rows -> Term.call("SINGLE_VALUE", first.apply(rows), count.apply(rows));
            }
            default -> ordinary(call, name, value);
        };
    }

    private Function<Rows, Term> ordinary(AggregateCall call, String name, Term value) {
        String function = call.getAggregation().getName();
        AggregateType type = Aggregates.find(function.equals("$SUM0") ? "SUM" : function)
                .orElseThrow(() -> new LadleException("The aggregate " + function + " is not supported."));
        ValueType result = SqlTypes.valueType(call.getType());
        Term operand =
                result == ValueType.NONE || value.bind(input.stream()).type() == result ? value : value.as(result);
        if (call.isDistinct()) {
            int index = ofDistinctValues.size();
            ofDistinctValues.add(new Flow.Measure(name, type, operand));
            return rows -> rows.term(keys.size() + plain.size() + index);
        }
        Function<Rows, Term> measured = measure(name, type, operand);
        return function.equals("$SUM0") ? rows -> Term.call("COALESCE", measured.apply(rows), Term.of(0)) : measured;
    }

    private Function<Rows, Term> measure(String name, AggregateType type, Term value) {
        int column = keys.size() + plain.size();
        plain.add(new Flow.Measure(name, type, value));
        return rows -> rows.term(column);
    }

    /** Adds a column for the measure, which is worked out apart and joined on the keys. */
    private Rows withDistinct(Rows grouped, Flow.Measure measure) {
        int count = keys.size();
        int width = grouped.columns().size();
        Rows values = flow.group(
                input, Stream.concat(keys.stream(), Stream.of(measure.value())).toList(), List.of());
        Rows measured = flow.group(
                values,
                values.terms().subList(0, count),
                List.of(new Flow.Measure(measure.name(), measure.type(), values.term(count))));
        Rows joined = flow.join(
                grouped,
                measured,
                MergeJoin.Type.INNER,
                columns -> Term.and(IntStream.range(0, count)
                        .mapToObj(key -> Term.call("IS NOT DISTINCT FROM", columns.get(key), columns.get(width + key)))
                        .toList()));
        return joined.with(Stream.concat(
                        joined.columns().stream().limit(width),
                        Stream.of(joined.columns().getLast()))
                .toList());
    }
}
