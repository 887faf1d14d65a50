package dev.ladle.dataservice.plan;

import dev.ladle.dataservice.expression.SqlCasts;
import dev.ladle.dataservice.parse.SqlTypes;
import dev.ladle.dataservice.parse.Standard;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.config.CalciteConnectionProperty;
import org.apache.calcite.config.NullCollation;
import org.apache.calcite.jdbc.CalciteSchema;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelOptCostImpl;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rel.core.RelFactories;
import org.apache.calcite.rel.logical.LogicalCorrelate;
import org.apache.calcite.rel.metadata.DefaultRelMetadataProvider;
import org.apache.calcite.rel.metadata.MetadataHandler;
import org.apache.calcite.rel.metadata.MetadataHandlerProvider;
import org.apache.calcite.rel.metadata.ProxyingMetadataHandlerProvider;
import org.apache.calcite.rel.metadata.RelMetadataQuery;
import org.apache.calcite.rel.rules.CoreRules;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.schema.impl.AbstractTable;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.apache.calcite.sql2rel.RelFieldTrimmer;
import org.apache.calcite.sql2rel.SqlToRelConverter;
import org.apache.calcite.sql2rel.StandardConvertletTable;
import org.apache.calcite.sql2rel.TopDownGeneralDecorrelator;

/** Calcite's part of planning: validates a query, and rewrites it as a tree of filters, joins, groups and sorts. */
final class Algebra {
    private static final CalciteConnectionConfig IGNORING_CASE =
            CalciteConnectionConfig.DEFAULT.set(CalciteConnectionProperty.CASE_SENSITIVE, "false");
    private static final SqlValidator.Config VALIDATION = SqlValidator.Config.DEFAULT
            .withConformance(Standard.CONFORMANCE)
            .withIdentifierExpansion(true)
            .withDefaultNullCollation(NullCollation.LOW);
    /** Merging two projections would leave a subquery in the upper one pointing at the wrong columns. */
    private static final int NO_MERGING = -1;

    private static final SqlToRelConverter.Config CONVERSION = SqlToRelConverter.config()
            .withExpand(false)
            .withTrimUnusedFields(true)
            .withRelBuilderConfigTransform(
                    config -> config.withPushJoinCondition(false).withBloat(NO_MERGING));

    private static final HepProgram WITHOUT_SUBQUERIES = HepProgram.builder()
            .addRuleCollection(List.of(
                    CoreRules.FILTER_SUB_QUERY_TO_CORRELATE,
                    CoreRules.PROJECT_SUB_QUERY_TO_CORRELATE,
                    CoreRules.JOIN_SUB_QUERY_TO_CORRELATE))
            .build();
    private static final HepProgram FILTERS_FIRST = HepProgram.builder()
            .addRuleCollection(List.of(CoreRules.INTERSECT_TO_DISTINCT, CoreRules.MINUS_TO_DISTINCT))
            .addRuleCollection(List.of(
                    CoreRules.FILTER_MERGE,
                    CoreRules.FILTER_PROJECT_TRANSPOSE,
                    CoreRules.FILTER_INTO_JOIN,
                    CoreRules.JOIN_CONDITION_PUSH,
                    CoreRules.FILTER_SET_OP_TRANSPOSE,
                    CoreRules.FILTER_AGGREGATE_TRANSPOSE))
            .build();

    /** Calcite's own handlers are compiled by Janino, which costs the first query a second. These use reflection. */
    private static final MetadataHandlerProvider METADATA =
            new ProxyingMetadataHandlerProvider(DefaultRelMetadataProvider.INSTANCE) {
                private final Map<Class<?>, Object> handlers = new ConcurrentHashMap<>();

                @Override
                public <H extends MetadataHandler<?>> H handler(Class<H> type) {
                    return type.cast(handlers.computeIfAbsent(type, _ -> super.handler(type)));
                }
            };

    private Algebra() {}

    /** The plan's columns are the query's, in order; the names are Calcite's. */
    record Planned(RelNode plan, List<String> names) {}

    static Planned of(SqlNode query, Map<String, Schema> tables) {
        CalciteSchema root = CalciteSchema.createRootSchema(false, false);
        tables.forEach((name, fields) -> root.add(name, table(fields)));
        CalciteCatalogReader catalog = new CalciteCatalogReader(root, List.of(), SqlTypes.FACTORY, IGNORING_CASE);
        SqlValidator validator =
                SqlValidatorUtil.newValidator(SqlStdOperatorTable.instance(), catalog, SqlTypes.FACTORY, VALIDATION);
        SqlNode valid = validator.validate(query);

        HepPlanner planner = new HepPlanner(HepProgram.builder().build());
        // Our own library folds constants.
        planner.setExecutor((_, constants, reduced) -> reduced.addAll(constants));
        RelOptCluster cluster = RelOptCluster.create(planner, new RexBuilder(SqlTypes.FACTORY));
        cluster.setMetadataQuerySupplier(() -> new RelMetadataQuery(METADATA));
        SqlToRelConverter converter =
                new SqlToRelConverter(null, validator, catalog, cluster, StandardConvertletTable.INSTANCE, CONVERSION);
        RelRoot converted = converter.convertQuery(valid, false, true);

        RelNode plan = decorrelated(apply(WITHOUT_SUBQUERIES, converted.project()));
        plan = new RelFieldTrimmer(validator, RelFactories.LOGICAL_BUILDER.create(cluster, null))
                .trim(apply(FILTERS_FIRST, plan));
        return new Planned(plan, converted.validatedRowType.getFieldNames());
    }

    /** Calcite's decorrelator confuses subqueries that stand side by side, so each gets its own. */
    private static RelNode decorrelated(RelNode node) {
        if (node instanceof LogicalCorrelate correlate) {
            RelNode inputsDone =
                    node.copy(node.getTraitSet(), List.of(decorrelated(correlate.getLeft()), correlate.getRight()));
            return TopDownGeneralDecorrelator.decorrelateQuery(
                    inputsDone, RelFactories.LOGICAL_BUILDER.create(node.getCluster(), null));
        }
        List<RelNode> inputs =
                node.getInputs().stream().map(Algebra::decorrelated).toList();
        return inputs.equals(node.getInputs()) ? node : node.copy(node.getTraitSet(), inputs);
    }

    private static RelNode apply(HepProgram program, RelNode plan) {
        HepPlanner planner = new HepPlanner(program, null, true, null, RelOptCostImpl.FACTORY);
        planner.setRoot(plan);
        return planner.findBestExp();
    }

    private static AbstractTable table(Schema fields) {
        return new AbstractTable() {
            @Override
            public RelDataType getRowType(RelDataTypeFactory types) {
                return types.createStructType(
                        fields.fields().stream()
                                .map(field -> SqlTypes.of(SqlCasts.inSql(field).type()))
                                .toList(),
                        fields.names());
            }
        };
    }
}
