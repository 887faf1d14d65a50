package dev.ladle.steps.job;

import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.Handover;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a transformation or job for each group of rows, and sends what it gives to the executor's targets. */
public final class Executing {
    private final ExecutorSettings settings;
    private final StepContext context;
    private final Document called;
    private final Child child;
    private final RowGroups groups;
    private final Function<ExecutionFields.Execution, Batch> outcomeRows;
    private volatile @Nullable Running running;

    /** Starts one run, names it to {@code started} so that it can be stopped, and waits for it. */
    public interface Child {
        Result run(RunOptions options, Consumer<Running> started);
    }

    public Executing(ExecutorSettings settings, StepContext context, Document called, Child child) {
        this.settings = settings;
        this.context = context;
        this.called = called;
        this.child = child;
        this.groups = new RowGroups(settings, context);
        this.outcomeRows = settings.outcome().rows();
    }

    /** The input rows also go, as they are, to {@code inputTarget} unless that is empty. */
    public Operator operator(String inputTarget) {
        AtomicBoolean stopping = new AtomicBoolean();
        context.onStop(() -> {
            stopping.set(true);
            Optional.ofNullable(running).ifPresent(Running::stop);
        });
        Consumer<Running> started = run -> {
            running = run;
            if (stopping.get()) {
                run.stop();
            }
        };
        return Operator.inOrder((in, out) -> {
            Consumer<RowGroups.Group> execute = group -> execute(group, started, out);
            for (Batch rows : in) {
                if (!inputTarget.isEmpty()) {
                    out.emitTo(inputTarget, rows);
                }
                groups.add(rows, execute);
            }
            groups.end(execute);
        });
    }

    private void execute(RowGroups.Group group, Consumer<Running> started, Output out) {
        context.checkpoint();
        long start = System.nanoTime();
        LogTail log = new LogTail(context.variables());
        RunOptions options = context.childOptions().alsoLoggingTo(log);
        Caller caller = context.caller()
                .calling(Result.EMPTY.withRows(group.rows()), context.caller().arguments());
        // Kettle takes a job's parameters from the first row of a group, and a transformation's from the last.
        Batch row = called instanceof Job ? group.firstRow() : group.lastRow();
        Result result = child.run(options.caller(caller).handing(handover(row, options.variables())), started);
        context.checkpoint();
        if (!settings.rowsTarget().isEmpty()) {
            result.rows().forEach(rows -> out.emitTo(settings.rowsTarget(), rows));
        }
        if (!settings.outcomeTarget().isEmpty()) {
            out.emitTo(
                    settings.outcomeTarget(),
                    outcomeRows.apply(
                            new ExecutionFields.Execution(result, Duration.ofNanos(System.nanoTime() - start), log)));
        }
        if (!settings.filesTarget().isEmpty()) {
            BatchBuilder files =
                    new BatchBuilder(settings.fileFields(), result.files().size());
            result.files().forEach(file -> files.addRow(List.of(file.url())));
            out.emitTo(settings.filesTarget(), files.build());
        }
    }

    private Handover handover(Batch row, Variables outermost) {
        Map<String, String> listed = new HashMap<>();
        Set<String> notInherited = new HashSet<>();
        for (ExecutorSettings.Listed parameter : settings.parameters()) {
            String value = valueOf(parameter, row);
            listed.put(parameter.name(), value);
            if (value.isEmpty() && !(parameter.field().isBlank() && settings.passAll())) {
                notInherited.add(parameter.name());
            }
        }
        listed.remove("");
        return Handover.toTransformation(
                called, context.variables().without(notInherited), outermost, listed, settings.passAll());
    }

    private String valueOf(ExecutorSettings.Listed parameter, Batch row) {
        String field = parameter.field();
        boolean hasField =
                !field.isBlank() && (parameter.value().isBlank() || row.schema().indexOf(field) >= 0);
        String text = hasField
                ? Conversions.of(context.variables()).text(row, row.schema().require(field), 0)
                : "";
        return text.isBlank()
                ? context.variables().expandMarked(parameter.value())
                : FieldTemplates.of(context).marked(text);
    }
}
