package dev.ladle.dataservice.plan;

import static java.util.Objects.requireNonNull;

import dev.ladle.dataservice.expression.Term;
import dev.ladle.dataservice.step.NamedType;
import dev.ladle.dataservice.step.SqlExpression;
import dev.ladle.dataservice.step.SqlFilter;
import dev.ladle.dataservice.step.SqlJoin;
import dev.ladle.dataservice.step.SqlLimit;
import dev.ladle.dataservice.step.SqlTop;
import dev.ladle.dataservice.step.SqlUnion;
import dev.ladle.dataservice.step.SqlValues;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.joins.MergeJoin;
import dev.ladle.steps.statistics.Aggregate;
import dev.ladle.steps.statistics.AggregateType;
import dev.ladle.steps.statistics.GroupBy;
import dev.ladle.steps.statistics.GroupField;
import dev.ladle.steps.statistics.MemoryGroupBy;
import dev.ladle.steps.statistics.WithoutRows;
import dev.ladle.steps.transform.SelectValues;
import dev.ladle.steps.transform.SortRows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds the steps for one operation on tables at a time. Fields that are no longer needed ride along until they would cost. */
record Flow(Sketch sketch) {
    private static final String SPILL_FOLDER = "%%java.io.tmpdir%%";
    private static final int UNCHANGED_SIZE = -2;

    record SortKey(Term value, boolean ascending) {}

    /** An aggregate of a value, which is ignored when rows are counted. */
    record Measure(String name, AggregateType type, Term value) {}

    Rows values(Schema fields, List<Term> values) {
        return sketch.add(
                "Values",
                new SqlValues(
                        NamedType.of(fields), values.stream().map(Term::sql).toList()));
    }

    Rows filter(Rows rows, Term condition) {
        // Binding finds a value that does not fit its field before anything runs.
        condition.test(rows.stream());
        return condition.conjuncts().isEmpty()
                ? rows
                : carrying(rows, sketch.add("Filter", new SqlFilter(condition.sql()), rows));
    }

    /** A table with a column for each term. Those that are no plain fields become new ones, named as given if possible. */
    Rows compute(Rows rows, List<Term> terms, IntFunction<String> names) {
        Set<String> taken = namesOf(rows.stream().fields());
        Map<Term, Field> made = new HashMap<>();
        List<SqlExpression.Computed> added = new ArrayList<>();
        List<Field> columns = new ArrayList<>();
        for (Term term : terms) {
            if (term instanceof Term.Name name) {
                made.putIfAbsent(term, rows.stream().field(name.field()));
            } else if (!made.containsKey(term)) {
                Field field = Field.of(
                        Sketch.unique(names.apply(columns.size()), "_", taken),
                        term.bind(rows.stream()).type());
                made.put(term, field);
                added.add(new SqlExpression.Computed(field.name(), term.sql()));
            }
            columns.add(requireNonNull(made.get(term)));
        }
        if (added.isEmpty()) {
            return rows.with(columns);
        }
        Schema stream = new Schema(
                plus(rows.stream().fields(), columns).stream().distinct().toList());
        return new Rows(sketch.add("Calculate", new SqlExpression(added), rows).step(), stream, columns);
    }

    /** A stream of just the table's columns, in order, under these names or with a number if one is taken. */
    Rows select(Rows rows, List<String> names, Set<String> taken) {
        List<SelectValues.Selected> selected = new ArrayList<>();
        List<Field> columns = new ArrayList<>();
        for (Field column : rows.columns()) {
            String name = Sketch.unique(names.get(columns.size()), "_", taken);
            selected.add(new SelectValues.Selected(
                    column.name(), name.equals(column.name()) ? "" : name, UNCHANGED_SIZE, UNCHANGED_SIZE));
            columns.add(column.named(name));
        }
        if (columns.isEmpty()) {
            return select(compute(rows, List.of(Term.Literal.TRUE), _ -> "row"), List.of("row"), taken)
                    .with(List.of());
        }
        return new Rows(
                sketch.add("Select", new SelectValues(selected, false, List.of(), List.of()), rows)
                        .step(),
                new Schema(columns));
    }

    /** Only the first {@code wanted} rows have to come out, unless that is {@link SqlLimit#ALL}. */
    Rows sort(Rows rows, List<SortKey> keys, long wanted) {
        List<Term> terms = new ArrayList<>(rows.terms());
        keys.forEach(key -> terms.add(key.value()));
        Rows keyed = compute(narrow(rows), terms, _ -> "sort key");
        List<SortRows.Key> order = IntStream.range(0, keys.size())
                .mapToObj(i -> new SortRows.Key(
                        keyed.columns().get(rows.columns().size() + i).name(),
                        keys.get(i).ascending(),
                        true,
                        false,
                        0,
                        false))
                .toList();
        List<SqlTop.Key> ranking = order.stream()
                .map(key -> new SqlTop.Key(key.name(), key.ascending()))
                .toList();
        Rows candidates = wanted > 0 && wanted <= SqlTop.MOST_ROWS
                ? sketch.add("Top", new SqlTop(ranking, (int) wanted), keyed)
                : keyed;
        return carrying(keyed, sketch.add("Sort", new SortRows(order, false, SPILL_FOLDER), candidates))
                .with(rows.columns());
    }

    Rows limit(String title, Rows rows, long offset, long count) {
        return carrying(rows, sketch.add(title, new SqlLimit(offset, count), rows));
    }

    /** A table of the keys and then the measures. With no keys it has one row, even if no rows come in. */
    Rows group(Rows rows, List<Term> keys, List<Measure> measures) {
        List<Term> terms = new ArrayList<>(keys);
        measures.stream()
                .filter(measure -> measure.type() != AggregateType.COUNT_ANY)
                .forEach(measure -> terms.add(measure.value()));
        Rows operands = compute(rows, terms, _ -> "value");
        List<Field> columns = new ArrayList<>(operands.columns().subList(0, keys.size()));
        List<Field> stream = new ArrayList<>(new LinkedHashSet<>(columns));
        List<GroupField> group =
                stream.stream().map(key -> new GroupField(key.name())).toList();
        Iterator<Field> subjects = operands.columns().listIterator(keys.size());
        Set<String> taken = namesOf(columns);
        List<Aggregate> aggregates = new ArrayList<>();
        for (Measure measure : measures) {
            Field subject =
                    measure.type() == AggregateType.COUNT_ANY ? Field.of("", ValueType.INTEGER) : subjects.next();
            String name = Sketch.unique(measure.name(), "_", taken);
            aggregates.add(new Aggregate(name, subject.name(), measure.type(), ""));
            boolean picks = measure.type() == AggregateType.MIN || measure.type() == AggregateType.MAX;
            Field result = picks
                    ? subject.named(name)
                    : Field.of(name, measure.type().counts() ? ValueType.INTEGER : subject.type());
            columns.add(result);
            stream.add(result);
        }
        MemoryGroupBy settings =
                new MemoryGroupBy(group, aggregates, keys.isEmpty() ? WithoutRows.ONE_ROW : WithoutRows.NO_ROW);
        return new Rows(
                sketch.add(measures.isEmpty() ? "Distinct" : "Group", settings, operands)
                        .step(),
                new Schema(stream),
                columns);
    }

    /** Adds a column that counts the rows of each partition from 1, in the given order. */
    Rows numbered(Rows rows, List<Term> partition, List<SortKey> order) {
        List<Term> terms =
                Stream.concat(rows.terms().stream(), partition.stream()).toList();
        Rows keyed = compute(rows, terms, _ -> "partition");
        List<Field> keyFields = keyed.columns().subList(rows.columns().size(), terms.size());
        List<SortKey> keys = Stream.concat(
                        keyFields.stream().map(key -> new SortKey(new Term.Name(key.name()), true)), order.stream())
                .toList();
        Rows sorted = keys.isEmpty() ? keyed : sort(keyed, keys, SqlLimit.ALL);
        Field number = Field.of(
                Sketch.unique("row number", "_", namesOf(sorted.stream().fields())), ValueType.INTEGER);
        List<GroupField> group = keyFields.stream()
                .map(key -> new GroupField(key.name()))
                .distinct()
                .toList();
        GroupBy settings = new GroupBy(group, List.of(), true, true, number.name(), WithoutRows.NO_ROW, SPILL_FOLDER);
        return new Rows(
                sketch.add("Number rows", settings, sorted).step(),
                sorted.stream().plus(number),
                plus(rows.columns(), List.of(number)));
    }

    /** The condition is asked for once the columns of both sides, in order, have their names. */
    Rows join(Rows first, Rows second, MergeJoin.Type type, Function<List<Term>, Term> condition) {
        Rows left = narrow(first);
        Rows right = select(second, names(second), namesOf(left.stream().fields()));
        Rows both = new Rows("", left.stream().plus(right.stream().fields()), plus(left.columns(), right.columns()));
        Term on = condition.apply(both.terms());
        on.test(both.stream());
        return carrying(both, sketch.add("Join", new SqlJoin(left.step(), right.step(), type, on.sql()), left, right));
    }

    /** The two have columns of the same types. */
    Rows union(Rows first, Rows second) {
        Rows left = first.columns().equals(first.stream().fields())
                ? first
                : select(first, names(first), namesOf(List.of()));
        Rows right = select(second, names(left), namesOf(List.of()));
        // A mask that suits the first table's values might round the second's.
        List<Field> plain = left.columns().stream()
                .map(field -> Field.of(field.name(), field.type()))
                .toList();
        return carrying(left, sketch.add("Union", new SqlUnion(left.step(), right.step()), left, right))
                .with(plain);
    }

    /** Drops the fields that are no columns, before a step that would hold or copy them. */
    private Rows narrow(Rows rows) {
        Rows distinct = rows.with(rows.columns().stream().distinct().toList());
        return distinct.columns().size() == rows.stream().size()
                ? rows
                : select(distinct, names(distinct), namesOf(List.of())).with(rows.columns());
    }

    private static Rows carrying(Rows table, Rows step) {
        return new Rows(step.step(), table.stream(), table.columns());
    }

    private static List<String> names(Rows rows) {
        return rows.columns().stream().map(Field::name).toList();
    }

    static Set<String> namesOf(List<Field> fields) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        fields.forEach(field -> names.add(field.name()));
        return names;
    }

    private static List<Field> plus(List<Field> first, List<Field> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
