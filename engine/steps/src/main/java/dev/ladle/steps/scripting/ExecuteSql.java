package dev.ladle.steps.scripting;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.CountedScript;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.PastedSql;
import dev.ladle.engine.database.SqlFields;
import dev.ladle.engine.database.SqlText;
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
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;

@Step(
        id = "ExecSQL",
        title = "Execute SQL script",
        folder = Folder.SCRIPTING,
        help = "Runs SQL statements, either once before any row moves, or for each row.")
public record ExecuteSql(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, tab = "SQL", required = true)
        String connection,

        @Setting(tag = "sql", label = "SQL", kind = Kind.SQL)
        String sql,

        @Setting(
                tag = "single_statement",
                label = "Execute as a single statement",
                help = "Otherwise semicolons separate statements.")
        boolean whole,

        @Setting(tag = "replace_variables", label = "Replace variables in the SQL")
        boolean expandsVariables,

        @Setting(tag = "execute_each_row", label = "Execute for each row", tab = "Parameters")
        boolean eachRow,

        @Setting(
                tag = "set_params",
                label = "Bind parameters",
                appliesIf = "eachRow",
                help = "Otherwise their texts are written into the SQL.")
        boolean binds,

        @Setting(
                tag = "quoteString",
                label = "Quote Strings",
                appliesIf = "eachRow",
                help = "For parameters that are not bound.")
        boolean quotes,

        @Setting(tag = "arguments/argument", label = "Fields for the question marks", appliesIf = "eachRow")
        List<Parameter> parameters,

        @Setting(tag = "", label = "Counts", tab = "Counts") CountFields counts)
        implements StepSettings {

    public record Parameter(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD)
            String field) {}

    @Override
    public Schema output(StepInputs inputs) {
        return (eachRow ? inputs.main() : Schema.EMPTY).plus(counts.fields());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        return eachRow && !binds && sql.contains("'?")
                ? List.of(Finding.difference(
                        "A quote in a value that is written between quotes stays part of the value."))
                : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        Database database = Database.of(context, connection);
        String text = expandsVariables ? SqlText.withoutParameters(sql, context.variables()) : sql;
        if (eachRow) {
            return Operator.oneAtATime(input -> forEachRow(input, text, database, context));
        }
        CountedScript script = new CountedScript(database, text, whole, new Batch(Schema.EMPTY, 1));
        script.runAndCommit(context).ifPresent(failure -> {
            throw new LadleException(failure);
        });
        return Operator.inOrder((in, out) -> out.emit(new BatchBuilder(new Schema(counts.fields()), 1)
                .addRow(counts.values(script))
                .build()));
    }

    private Operator.Kernel forEachRow(Schema input, String text, Database database, StepContext context) {
        List<String> names = parameters.stream().map(Parameter::field).toList();
        int[] columns = input.require(names);
        Schema fields = input.select(columns);
        Schema output = input.plus(counts.fields());
        PastedSql pasted = binds || names.isEmpty() ? null : new PastedSql(text, database.dialect(), names.size());
        return (rows, out) -> {
            for (int index = 0; index < rows.size(); index++) {
                context.checkpoint();
                Batch row = rows.slice(index, index + 1);
                RowErrors errors = new RowErrors().coded("ExecSQL001");
                CountedScript script;
                if (pasted == null) {
                    script = new CountedScript(
                            database, text, whole, row.select(fields, columns).parsed(errors));
                } else {
                    String filled = pasted.with(
                            names.stream()
                                    .map(name -> SqlFields.texts(context, row, name, errors)
                                            .getFirst())
                                    .toList(),
                            place -> quotes && fields.field(place).type() == ValueType.STRING);
                    script = new CountedScript(database, filled, whole, new Batch(Schema.EMPTY, 1));
                }
                counts.runFor(row, script, errors, output, context, out);
            }
        };
    }
}
