package dev.ladle.steps.scripting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Change;
import dev.ladle.engine.database.CountedScript;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.RowWriter;
import dev.ladle.engine.database.Session;
import dev.ladle.engine.database.SqlFields;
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
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.concurrent.atomic.LongAdder;

@Step(
        id = "ExecSQLRow",
        title = "Execute row SQL script",
        folder = Folder.SCRIPTING,
        help = "Runs the SQL that each row holds, or the SQL file that it names.")
public record ExecuteRowSql(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(
                tag = "commit",
                label = "Commit size",
                initial = "1",
                help = "Rows between commits. With 0, each statement is committed.")
        int commitSize,

        @Setting(tag = "sql_field", label = "SQL field", kind = Kind.FIELD, required = true)
        String sqlField,

        @Setting(tag = "sqlFromfile", label = "The field names a file")
        boolean fromFile,

        @Setting(
                tag = "sendOneStatement",
                label = "Execute as a single statement",
                absent = "Y",
                help = "Otherwise semicolons separate statements.")
        boolean whole,

        @Setting(tag = "", label = "Counts", section = "Counts")
        CountFields counts)
        implements StepSettings {

    private static final String ERROR_CODE = "ExecSQLRow001";

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(counts.fields());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) {
        Database database = Database.of(context, connection);
        RowWriter writer = new RowWriter(
                context,
                database,
                new RowWriter.Options(Math.max(commitSize, 0), false, false, ERROR_CODE),
                new LongAdder());
        return Operator.inOrder((in, out) -> {
            Schema output = in.schema().plus(counts.fields());
            for (Batch rows : in) {
                for (int index = 0; index < rows.size(); index++) {
                    context.checkpoint();
                    Batch row = rows.slice(index, index + 1);
                    if (commitSize > 0) {
                        writer.write(
                                row,
                                (same, errors) -> change(same, script(same, database, context, errors), output),
                                out);
                    } else {
                        RowErrors errors = new RowErrors().coded(ERROR_CODE);
                        counts.runFor(row, script(row, database, context, errors), errors, output, context, out);
                    }
                }
            }
            writer.commit(out);
        });
    }

    private CountedScript script(Batch row, Database database, StepContext context, RowErrors errors) {
        String text = SqlFields.texts(context, row, sqlField, errors).getFirst();
        if (text.isBlank() && (whole || fromFile)) {
            errors.add(0, sqlField, "it is empty");
        } else if (fromFile) {
            try (InputStream file = context.locate(text).read()) {
                text = new String(file.readAllBytes(), UTF_8);
            } catch (IOException | LadleException e) {
                errors.add(0, sqlField, "cannot read " + RowErrors.quote(text) + ": " + LadleException.describe(e));
            }
        }
        return new CountedScript(database, text, whole, new Batch(Schema.EMPTY, 1));
    }

    private Change change(Batch row, CountedScript script, Schema output) {
        return new Change.RowByRow() {
            @Override
            public void applyOne(Session session, int only) throws SQLException {
                script.run(session);
            }

            @Override
            public Batch result() {
                return row.plus(
                        output,
                        new BatchBuilder(new Schema(counts.fields()), 1)
                                .addRow(counts.values(script))
                                .build());
            }
        };
    }
}
