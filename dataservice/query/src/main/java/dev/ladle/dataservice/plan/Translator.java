package dev.ladle.dataservice.plan;

import static java.util.Objects.requireNonNull;

import dev.ladle.dataservice.expression.SqlCasts;
import dev.ladle.dataservice.expression.Term;
import dev.ladle.dataservice.parse.SqlTypes;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.dataservice.source.Service;
import dev.ladle.dataservice.step.NamedType;
import dev.ladle.dataservice.step.ServiceScan;
import dev.ladle.dataservice.step.SqlLimit;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.joins.MergeJoin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.calcite.plan.RelDigest;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.RelFactories;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rel.core.Values;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexShuttle;
import org.jspecify.annotations.Nullable;

/** Turns a plan into steps. A part that occurs twice in the plan runs once. */
final class Translator {
    private final Flow flow;
    private final Catalog catalog;
    private final Map<String, String> parameters;
    private final Map<RelDigest, Rows> translated = new HashMap<>();
    private final Map<String, ServiceScan> scans = new LinkedHashMap<>();

    Translator(Flow flow, Catalog catalog, Map<String, String> parameters) {
        this.flow = flow;
        this.catalog = catalog;
        this.parameters = parameters;
    }

    static LadleException unsupportedSubquery() {
        return new LadleException(
                "A subquery that refers to the outer query in this way is not supported. Use a join.");
    }

    /** By the names of their steps. */
    Map<String, ServiceScan> scans() {
        return scans;
    }

    Rows rows(RelNode node) {
        Rows rows = translated.get(node.getRelDigest());
        if (rows == null) {
            rows = translate(node);
            translated.put(node.getRelDigest(), rows);
        }
        return rows;
    }

    private Rows translate(RelNode node) {
        return switch (node) {
            case RelNode read when scanned(read).isPresent() -> scan(read, _ -> Term.Literal.TRUE);
            case Filter filter -> filter(filter);
            case Project project -> project(project);
            case Aggregate aggregate -> typed(new Grouping(flow, aggregate, rows(aggregate.getInput())).rows(), node);
            case Sort sort -> sort(sort);
            case Join join -> join(join);
            case Union union -> union(union);
            case Values values -> values(values);
            case org.apache.calcite.rel.core.SetOp _ ->
                throw new LadleException("INTERSECT ALL and EXCEPT ALL are not supported.");
            default -> throw unsupportedSubquery();
        };
    }

    /** The table, if the node does nothing but read some of its columns. */
    private static Optional<TableScan> scanned(RelNode node) {
        boolean picks = node instanceof Project project
                && project.getProjects().stream().allMatch(RexInputRef.class::isInstance);
        return (picks ? node.getInput(0) : node) instanceof TableScan table ? Optional.of(table) : Optional.empty();
    }

    private Rows scan(RelNode node, Function<List<Term>, Term> condition) {
        String name = scanned(node).orElseThrow().getTable().getQualifiedName().getLast();
        Optional<Service> found = catalog.find(name);
        List<Field> all = found.map(Service::schema).orElse(Planner.DUAL_FIELDS).fields().stream()
                .map(SqlCasts::inSql)
                .toList();
        List<Field> columns = node instanceof Project picked
                ? picked.getProjects().stream()
                        .map(column -> all.get(((RexInputRef) column).getIndex()))
                        .toList()
                : all;
        Schema stream = new Schema(columns.stream().distinct().toList());
        Term wanted = condition.apply(new Rows("", stream, columns).terms());
        String step = found.isEmpty()
                ? flow.values(stream, List.of(Term.of("x"))).step()
                : addScan(found.get(), stream, wanted);
        return flow.filter(new Rows(step, stream, columns), wanted);
    }

    private String addScan(Service service, Schema fields, Term wanted) {
        ServiceScan scan = new ServiceScan(
                service.transformation()
                        .file()
                        .map(file -> file.toAbsolutePath().toString())
                        .orElse(""),
                service.name(),
                wanted.equals(Term.Literal.TRUE) ? "" : wanted.sql(),
                NamedType.of(fields),
                service.transformation().parameters().stream()
                        .map(Parameter::name)
                        .filter(parameters::containsKey)
                        .map(name -> new ServiceScan.Argument(name, requireNonNull(parameters.get(name))))
                        .toList());
        String step = flow.sketch().add(service.name(), scan).step();
        scans.put(step, scan);
        return step;
    }

    private Rows filter(Filter filter) {
        Function<List<Term>, Term> condition = columns -> terms(filter, columns).of(filter.getCondition());
        if (scanned(filter.getInput()).isPresent()) {
            return scan(filter.getInput(), condition);
        }
        Rows input = rows(filter.getInput());
        return flow.filter(input, condition.apply(input.terms()));
    }

    private Rows project(Project project) {
        RelNode source = project.getInput();
        if (source instanceof TableScan table) {
            // Only the columns that the expressions read are asked of the service.
            List<Integer> read =
                    RelOptUtil.InputFinder.bits(project.getProjects(), null).asList();
            List<Integer> picked = read.isEmpty() ? List.of(0) : read;
            Rows input = rows(RelOptUtil.createProject(RelFactories.DEFAULT_PROJECT_FACTORY, table, picked));
            List<Term> columns = IntStream.range(0, table.getRowType().getFieldCount())
                    .mapToObj(
                            column -> picked.contains(column) ? input.term(picked.indexOf(column)) : Term.Literal.NULL)
                    .toList();
            return project(project, input, columns);
        }
        Rows input = rows(source);
        return project(project, input, input.terms());
    }

    private Rows project(Project project, Rows source, List<Term> columns) {
        Terms plain = terms(project, columns);
        Map<RexNode, Term> windows = new HashMap<>();
        Rows input = source;
        for (RexOver over : windowsIn(project)) {
            List<Flow.SortKey> order = new ArrayList<>();
            over.getWindow()
                    .orderKeys
                    .forEach(key -> addKeys(plain.of(key.left), key.getDirection(), key.getNullDirection(), order));
            input = flow.numbered(
                    input,
                    over.getWindow().partitionKeys.stream().map(plain::of).toList(),
                    order);
            windows.put(over, input.terms().getLast());
        }
        Terms terms = new Terms(plain.builder(), columns, windows);
        return compute(input, project.getProjects().stream().map(terms::of).toList(), project);
    }

    private static Set<RexOver> windowsIn(Project project) {
        Set<RexOver> found = new LinkedHashSet<>();
        new RexShuttle() {
            @Override
            public RexNode visitOver(RexOver over) {
                found.add(over);
                return over;
            }
        }.visitEach(project.getProjects());
        return found;
    }

    private Rows sort(Sort sort) {
        Rows rows = rows(sort.getInput());
        List<Flow.SortKey> keys = new ArrayList<>();
        for (RelFieldCollation key : sort.getCollation().getFieldCollations()) {
            addKeys(rows.term(key.getFieldIndex()), key.direction, key.nullDirection, keys);
        }
        long offset = count(sort.offset, 0);
        long limit = count(sort.fetch, SqlLimit.ALL);
        Rows sorted = keys.isEmpty() ? rows : flow.sort(rows, keys, limit == SqlLimit.ALL ? limit : offset + limit);
        return offset == 0 && limit == SqlLimit.ALL ? sorted : flow.limit("Limit", sorted, offset, limit);
    }

    private static void addKeys(
            Term value,
            RelFieldCollation.Direction direction,
            RelFieldCollation.NullDirection nulls,
            List<Flow.SortKey> keys) {
        boolean ascending = !direction.isDescending();
        if (nulls == (ascending ? RelFieldCollation.NullDirection.LAST : RelFieldCollation.NullDirection.FIRST)) {
            keys.add(new Flow.SortKey(Term.call("IS NULL", value), ascending));
        }
        if (!value.equals(Term.Literal.NULL)) {
            keys.add(new Flow.SortKey(value, ascending));
        }
    }

    private static long count(@Nullable RexNode rows, long ifAbsent) {
        if (rows == null) {
            return ifAbsent;
        }
        if (rows instanceof RexLiteral literal
                && Terms.literal(literal) instanceof Term.Literal(ValueType _, Long count)
                && count >= 0) {
            return count;
        }
        throw new LadleException("LIMIT and OFFSET take a whole number of rows.");
    }

    private Rows join(Join join) {
        MergeJoin.Type type = switch (join.getJoinType()) {
            case INNER -> MergeJoin.Type.INNER;
            case LEFT -> MergeJoin.Type.LEFT_OUTER;
            case RIGHT -> MergeJoin.Type.RIGHT_OUTER;
            case FULL -> MergeJoin.Type.FULL_OUTER;
            default -> throw unsupportedSubquery();
        };
        return flow.join(
                rows(join.getLeft()),
                rows(join.getRight()),
                type,
                columns -> terms(join, columns).of(join.getCondition()));
    }

    private Rows union(Union union) {
        Rows all = union.getInputs().stream()
                .map(input -> typed(rows(input), union))
                .reduce(flow::union)
                .orElseThrow();
        return union.all ? all : flow.group(all, all.terms(), List.of());
    }

    private Rows values(Values values) {
        Set<String> taken = Flow.namesOf(List.of());
        List<Field> fields = values.getRowType().getFieldList().stream()
                .map(field -> Field.of(Sketch.unique(fieldName(field), "_", taken), fieldType(field)))
                .toList();
        return flow.values(
                new Schema(fields),
                values.getTuples().stream()
                        .flatMap(List::stream)
                        .map(Terms::literal)
                        .toList());
    }

    private Rows typed(Rows rows, RelNode as) {
        return compute(rows, rows.terms(), as);
    }

    /** The columns come out in the types that the plan has for the node, so that the two never disagree. */
    private Rows compute(Rows input, List<Term> terms, RelNode node) {
        List<RelDataTypeField> fields = node.getRowType().getFieldList();
        List<Term> converted = new ArrayList<>();
        for (Term term : terms) {
            ValueType type = fieldType(fields.get(converted.size()));
            converted.add(term.bind(input.stream()).type() == type ? term : term.as(type));
        }
        return flow.compute(input, converted, column -> fieldName(fields.get(column)));
    }

    /** A column of nothing but NULL is a String. */
    private static ValueType fieldType(RelDataTypeField field) {
        ValueType type = SqlTypes.valueType(field.getType());
        return type == ValueType.NONE ? ValueType.STRING : type;
    }

    private static String fieldName(RelDataTypeField field) {
        return isUnnamed(field.getName()) ? "value" : field.getName();
    }

    static boolean isUnnamed(String calciteName) {
        return calciteName.startsWith("$") || calciteName.startsWith("EXPR$");
    }

    private static Terms terms(RelNode node, List<Term> columns) {
        return new Terms(node.getCluster().getRexBuilder(), columns);
    }
}
