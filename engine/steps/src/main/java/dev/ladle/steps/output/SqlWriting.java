package dev.ladle.steps.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.database.InsertScript;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A running {@link SqlFileOutput}. Its files replace older ones when it has finished. */
final class SqlWriting implements Operator.InOrder {
    private final SqlFileOutput settings;
    private final StepContext context;
    private final TextFiles files;
    private final StringBuilder text = new StringBuilder();
    private int part;
    private long written;

    SqlWriting(SqlFileOutput settings, StepContext context) throws IOException {
        this.settings = settings;
        this.context = context;
        TextTarget target = settings.target();
        this.files = new TextFiles(
                target,
                new TextFileNames(target, context),
                Encodings.named(context.expand(settings.encoding())),
                context);
        if (!target.waitsForRows()) {
            files.part(0);
        }
    }

    @Override
    public void run(Input in, Output out) throws IOException {
        InsertScript script = null;
        for (Batch rows : in) {
            script = script == null ? start(rows.schema()) : script;
            RowErrors errors = new RowErrors().coded("SFO001");
            List<String> inserts = script.inserts(rows, errors);
            for (int row : out.survivors(rows.size(), errors)) {
                add(inserts.get(row));
            }
            drain();
            out.emit(rows, rows, errors);
        }
        files.all().forEach(TextFile::finish);
        files.all().forEach(TextFile::commit);
    }

    private InsertScript start(Schema fields) {
        var table = new NeedsTable.Table(
                settings.connection(), context.expand(settings.schema()), context.expand(settings.table()), fields);
        InsertScript script = new InsertScript(context, table, settings.dateMask());
        if (settings.creates()) {
            text.append(script.creation()).append("\n\n");
        }
        if (settings.truncates()) {
            text.append(script.truncation()).append("\n\n");
        }
        return script;
    }

    private void add(String insert) throws IOException {
        if (written > 0 && settings.splitEvery() > 0 && (written + 1) % settings.splitEvery() == 0) {
            drain();
            files.part(part++).rest();
        }
        text.append(insert).append(settings.breaksLines() ? "\n" : "");
        written++;
        context.counters().output().increment();
    }

    private void drain() throws IOException {
        TextFile file = files.part(part);
        if (!file.hasRows()) {
            file.start(Optional.empty());
        }
        file.writeUncounted(text.toString().getBytes(UTF_8));
        text.setLength(0);
    }
}
