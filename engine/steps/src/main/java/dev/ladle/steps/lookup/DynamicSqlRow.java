package dev.ladle.steps.lookup;

import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.JoinedQueries;
import dev.ladle.engine.database.Query;
import dev.ladle.engine.database.SqlFields;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

@Step(
        id = "DynamicSQLRow",
        title = "Dynamic SQL row",
        folder = Folder.LOOKUP,
        help = "Runs the query that each row holds, and gives the row beside each row that it finds.")
public record DynamicSqlRow(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "sql_fieldname", label = "SQL field", kind = Kind.FIELD, required = true)
        String sqlField,

        @Setting(tag = "", label = "Join") QueryJoin join,

        @Setting(tag = "query_only_on_change", label = "Query only when the SQL changes")
        boolean reuses,

        @Setting(
                tag = "sql",
                label = "Template SQL",
                kind = Kind.SQL,
                required = true,
                help = "A query with the names and types of the added fields.")
        String template)
        implements StepSettings, Discovering {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(inputs.discovered().fields());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public Schema discover(Environment environment) {
        return Query.fields(environment, connection, template, join.expandsVariables());
    }

    @Override
    public List<Finding> check() {
        return reuses
                ? List.of(Finding.difference(
                        "A repeated query gives all its rows again. Kettle repeats the first row, or fails."))
                : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        Database database = Database.of(context, connection);
        Function<String, SqlText> expanded = sql -> join.text(sql, database, context);
        var options = join.options(reuses, "DynamicSQLRow001");
        return Operator.oneAtATime(_ -> {
            var queries =
                    new JoinedQueries(context, database, options, Query.fields(database, expanded.apply(template)));
            return (rows, out) -> {
                RowErrors errors = new RowErrors();
                List<String> texts = SqlFields.texts(context, rows, sqlField, errors);
                IntStream.range(0, rows.size())
                        .filter(row -> texts.get(row).isBlank())
                        .forEach(row -> errors.add(row, sqlField, "it is empty"));
                queries.join(
                        rows, row -> expanded.apply(texts.get(row)), new Batch(Schema.EMPTY, rows.size()), errors, out);
            };
        });
    }
}
