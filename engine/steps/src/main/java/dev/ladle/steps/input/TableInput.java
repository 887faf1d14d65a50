package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.Cursor;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.Query;
import dev.ladle.engine.database.SqlSlot;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Filterable;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Opener;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

@Step(
        id = "TableInput",
        title = "Table input",
        folder = Folder.INPUT,
        help = "Reads the rows of a SQL query. Its question marks can take their values from another step.",
        inert = {"lazy_conversion_active", "cached_row_meta_active", "row-meta"})
public record TableInput(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "sql", label = "SQL", kind = Kind.SQL, required = true)
        String sql,

        @Setting(tag = "variables_active", label = "Replace variables in the SQL")
        boolean expandsVariables,

        @Setting(
                tag = "limit",
                label = "Limit size",
                kind = Kind.VARIABLE_TEXT,
                initial = "0",
                help = "The most rows that each run of the query gives; 0 for all.")
        String limit,

        @Setting(
                tag = "lookup",
                label = "Insert data from step",
                kind = Kind.INFO_STEP,
                section = "Parameters",
                help = "The fields of its rows take the places of the question marks, in order.")
        String parameterStep,

        @Setting(
                tag = "execute_each_row",
                label = "Execute for each row",
                appliesIf = "parameterStep",
                help = "Otherwise the query runs once, with the values of all rows.")
        boolean eachRow)
        implements StepSettings, Discovering, Filterable {

    private static final int MOST_PARAMETERS = 250_000;

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.discovered();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public List<Finding> check() {
        return eachRow && parameterStep.isEmpty()
                ? List.of(Finding.difference(
                        "With no step to take rows from, the query runs once. Kettle does not run it."))
                : List.of();
    }

    @Override
    public Schema discover(Environment environment) {
        try (Database database =
                Database.forLooking(Connections.of(environment).require(connection), environment.variables())) {
            return Query.fields(database, text(environment, database));
        }
    }

    @Override
    public Operator open(StepContext context) {
        Database database = Database.of(context, connection);
        return reading(context.own(new Cursor(database, text(context, database), rowLimit(context), context)), context);
    }

    @Override
    public String everyRow() {
        return SqlSlot.EVERY_ROW;
    }

    @Override
    public String queryText() {
        return sql;
    }

    @Override
    public Slot slot(String parameter, Schema output, Environment environment) {
        if (!expandsVariables) {
            throw new LadleException("The step does not replace variables in its SQL.");
        }
        if (!environment.expand(limit).strip().matches("0*")) {
            throw new LadleException("The step's Limit size applies before the filter.");
        }
        SqlSlot slot = new SqlSlot(sql, connection, parameter, output, environment);
        return filter -> {
            SqlText shown = slot.filled(filter, environment.variables());
            Opener opener = context -> {
                SqlText text = slot.filled(filter, context.variables());
                Cursor cursor = context.own(new Cursor(Database.of(context, connection), text, 0, context));
                cursor.expect(output);
                return reading(cursor, context);
            };
            return new Filtered(opener, shown.sql(), shown.values());
        };
    }

    private Operator reading(Cursor cursor, StepContext context) {
        return Operator.inOrder((in, out) -> {
            for (Batch parameters : parameterRows(in)) {
                cursor.start(parameters.parsed());
                for (Batch rows : cursor) {
                    context.counters().input().add(rows.size());
                    out.emit(rows);
                }
            }
        });
    }

    private SqlText text(Environment environment, Database database) {
        return expandsVariables ? SqlText.expand(sql, environment.variables(), database.dialect()) : SqlText.plain(sql);
    }

    /** As in Kettle, a limit that is no number, such as a variable left unset, is no limit. */
    private int rowLimit(StepContext context) {
        String text = context.expand(limit).strip();
        if (!text.matches("[-+]?\\d{0,18}") || text.matches("[-+]")) {
            context.log().minimal("The limit '" + text + "' is no number, so all rows are read.");
            return 0;
        }
        return text.isEmpty() ? 0 : Math.clamp(Long.parseLong(text), 0, Integer.MAX_VALUE);
    }

    /** A row for each run of the query. */
    private Iterable<Batch> parameterRows(Input in) {
        if (parameterStep.isEmpty()) {
            return List.of(new Batch(Schema.EMPTY, 1));
        }
        return eachRow ? in.from(parameterStep) : List.of(asOneRow(in.from(parameterStep)));
    }

    private Batch asOneRow(Input parameters) {
        List<Field> fields = new ArrayList<>();
        List<Column> values = new ArrayList<>();
        for (Batch batch : parameters) {
            Batch rows = batch.parsed().compact();
            for (int row = 0; row < rows.size(); row++) {
                Batch one = rows.slice(row, row + 1);
                fields.addAll(one.schema().fields());
                IntStream.range(0, one.schema().size()).mapToObj(one::stored).forEach(values::add);
            }
            if (values.size() > MOST_PARAMETERS) {
                throw new LadleException("The step '" + parameterStep + "' gives more than " + MOST_PARAMETERS
                        + " values for one query. Choose Execute for each row.");
            }
        }
        if (values.isEmpty()) {
            throw new LadleException("The step '" + parameterStep + "' gave no values for the query's parameters.");
        }
        return new Batch(new Schema(fields), 1, values.toArray(Column[]::new));
    }
}
