package dev.ladle.jobs.scripting;

import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.steps.javascript.ScriptCheck;
import dev.ladle.steps.javascript.ScriptDifferences;
import dev.ladle.steps.javascript.ScriptScope;
import dev.ladle.steps.script.RowFunction;
import dev.ladle.steps.script.ScriptDatabases;
import dev.ladle.steps.script.ScriptVariables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pentaho.di.core.Const;
import org.pentaho.di.job.ParentJob;

@Entry(
        id = "EVAL",
        title = "JavaScript",
        folder = EntryFolder.SCRIPTING,
        help = "Runs a script, and succeeds if its last value is true.")
public record Evaluate(
        @Setting(
                tag = "script",
                label = "Script",
                kind = Kind.JAVASCRIPT,
                initial = "true;",
                help =
                        "It can use parent_job, previous_result, rows, errors, exit_status and counts such as lines_read.")
        String script)
        implements EntrySettings {
    @Override
    public boolean seesErrors() {
        return true;
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(ScriptCheck.of(
                List.of(code()),
                List.of(),
                Map.of(
                        "parent_job",
                        ParentJob.class,
                        "_entry_",
                        ParentJob.class,
                        "previous_result",
                        org.pentaho.di.core.Result.class)));
        findings.addAll(ScriptDifferences.in(List.of(script)));
        return findings;
    }

    @Override
    public Result run(EntryContext context, Result previous) {
        var result = new org.pentaho.di.core.Result(previous, context, context::logText);
        ParentJob job = new ParentJob(
                context.document(),
                context.jobVariables(),
                context.caller().entry(),
                context.own(new ScriptDatabases()),
                context.log());
        Map<String, Object> values = new HashMap<>(Map.of(
                "errors",
                previous.errors(),
                "exit_status",
                previous.exitStatus(),
                "lines_input",
                result.getNrLinesInput(),
                "lines_output",
                result.getNrLinesOutput(),
                "lines_read",
                result.getNrLinesRead(),
                "lines_written",
                result.getNrLinesWritten(),
                "lines_updated",
                result.getNrLinesUpdated(),
                "lines_rejected",
                result.getNrLinesRejected(),
                "files_retrieved",
                result.getNrFilesRetrieved(),
                "is_windows",
                Const.isWindows()));
        values.putAll(Map.of("parent_job", job, "_entry_", job, "previous_result", result));
        values.put(
                "nr",
                context.childOptions()
                        .caller()
                        .entry()
                        .map(Caller.CallingEntry::number)
                        .orElse(0));
        if (RowFunction.mentions(script, "rows")) {
            values.put("rows", result.getRows().toArray());
        }
        ScriptScope scope = new ScriptScope(
                new ScriptVariables(context, Optional.of(context.jobVariables())), context.log(), context::checkpoint);
        boolean holds = scope.holds(code(), values);
        return result.changed().decided(holds);
    }

    private ScriptScope.Code code() {
        return new ScriptScope.Code("Script", script);
    }
}
