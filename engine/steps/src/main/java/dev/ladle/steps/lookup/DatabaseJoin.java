package dev.ladle.steps.lookup;

import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.JoinedQueries;
import dev.ladle.engine.database.Query;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;

@Step(
        id = "DBJoin",
        title = "Database join",
        folder = Folder.LOOKUP,
        help = "Runs a query with the values of each row, and gives the row beside each row that it finds.")
public record DatabaseJoin(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "sql", label = "SQL", kind = Kind.SQL, required = true)
        String sql,

        @Setting(tag = "", label = "Join") QueryJoin join,

        @Setting(tag = "parameter/field", label = "Fields for the question marks")
        List<Parameter> parameters)
        implements StepSettings, Discovering {

    /** A value is sent with the type that it has. */
    public record Parameter(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD)
            String field,

            @Setting(tag = "type", label = "") ValueType type) {}

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(inputs.discovered().fields());
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public Schema discover(Environment environment) {
        return Query.fields(environment, connection, sql, join.expandsVariables());
    }

    @Override
    public Operator open(StepContext context) {
        Database database = Database.of(context, connection);
        SqlText text = join.text(sql, database, context);
        var queries = new JoinedQueries(context, database, join.options(false, "DBJOIN001"), null);
        return Operator.oneAtATime(input -> {
            int[] columns =
                    input.require(parameters.stream().map(Parameter::field).toList());
            Schema fields = input.select(columns);
            return (rows, out) -> {
                RowErrors errors = new RowErrors();
                queries.join(rows, _ -> text, rows.select(fields, columns).parsed(errors), errors, out);
            };
        });
    }
}
