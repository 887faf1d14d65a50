package dev.ladle.jobs.general;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import dev.ladle.jobs.run.EntryRun;
import dev.ladle.jobs.run.Remainder;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the Transformation and Job entries have in common: how often the child runs, and what it is handed. */
public record CallSettings(
        @Setting(tag = "exec_per_row", label = "Run for every result row", section = "Execution")
        boolean perRow,

        @Setting(tag = "clear_rows", label = "Clear the result rows first")
        boolean clearRows,

        @Setting(tag = "clear_files", label = "Clear the result files first")
        boolean clearFiles,

        @Setting(
                tag = "parameters/pass_all_parameters",
                label = "Pass on all variables and parameters",
                absent = "Y",
                tab = "Parameters")
        boolean passAll,

        @Setting(tag = "params_from_previous", label = "Take parameters from result rows")
        boolean parametersFromRows,

        @Setting(tag = "parameters/parameter", label = "Parameters")
        List<Listed> parameters,

        @Setting(
                tag = "arg_from_previous",
                label = "Take arguments from result rows",
                help = "When it runs for every row, the row's fields are its arguments, and it gets no result row.",
                tab = "Arguments")
        boolean argumentsFromRows,

        @Setting(tag = "", label = "Arguments") Arguments arguments,

        @Setting(tag = "", label = "Log file", tab = "Logging")
        LogFile logFile,

        @Setting(tag = "", label = "Where it runs", tab = "Server")
        Placement placement) {

    public record Listed(
            @Setting(tag = "name", label = "Parameter") String name,

            @Setting(tag = "stream_name", label = "Result row field")
            String field,

            @Setting(tag = "value", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value) {}

    /** One run of the child. Its options carry what it is handed, but for variables and parameters. */
    interface Child {
        /** {@code fromRow} has the texts of the fields that parameters name, by the names of the parameters. */
        Result run(RunOptions options, Map<String, String> fromRow);
    }

    /** The listed parameters of a job, which takes a field before a value. */
    Map<String, String> listedForJob(Map<String, String> fromRow, Variables variables) {
        Map<String, String> listed = new HashMap<>();
        for (Listed parameter : parameters) {
            listed.put(
                    parameter.name(),
                    parameter.field().isBlank()
                            ? variables.expandMarked(parameter.value())
                            : fromRow.getOrDefault(parameter.name(), ""));
        }
        listed.remove("");
        return listed;
    }

    /** A transformation takes a value before a field, and a value may use the fields and the values above it. */
    Map<String, String> listedForTransformation(Map<String, String> fromRow, Variables variables) {
        Map<String, String> listed = new HashMap<>();
        Variables known = variables;
        for (Listed parameter : parameters.stream()
                .sorted(Comparator.comparing(each -> !each.value().isBlank()))
                .toList()) {
            String value = parameter.value().isBlank()
                    ? fromRow.getOrDefault(parameter.name(), "")
                    : known.expandMarked(parameter.value());
            listed.put(parameter.name(), value);
            known = value.isEmpty() ? known : known.with(parameter.name(), value);
        }
        listed.remove("");
        return listed;
    }

    Result run(EntryContext context, Result previous, Child child) throws IOException {

        LogFile.Opened logged = logFile.open(context);
        Result handed =
                previous.withFiles(clearFiles ? List.of() : previous.files()).plusFiles(logged.files());
        return perRow
                ? forEveryRow(context, logged.options(), handed, child)
                : once(context, logged.options(), clearRows ? handed.withRows(ResultRows.NONE) : handed, null, child);
    }

    private Result forEveryRow(EntryContext context, RunOptions options, Result handed, Child child) {
        EntryRun entry = EntryRun.of(context);
        long done = entry.progress().rowsDone();
        RunsTotal total = new RunsTotal(
                done == 0
                        ? handed.withRows(ResultRows.NONE).withLines(Result.Lines.NONE)
                        : entry.progress().total());
        long position = 0;
        try {
            for (Batch batch : handed.rows()) {
                for (int row = Math.clamp(done - position, 0, batch.size()); row < batch.size(); row++) {
                    context.checkpoint();
                    Batch one = batch.slice(row, row + 1);
                    ResultRows rows = argumentsFromRows ? ResultRows.NONE : ResultRows.of(one);
                    Result result = once(context, options, handed.withRows(rows), one, child);
                    if (!result.success()) {
                        return new RunsTotal(total.result())
                                .add(result)
                                .result()
                                .failed();
                    }
                    // A stopped transformation has no errors, but has not done its row.
                    context.checkpoint();
                    total.add(result);
                    done++;
                }
                position += batch.size();
            }
            return total.result().succeeded();
        } finally {
            entry.reached(new Remainder.Progress(
                    done, total.result(), entry.progress().inside()));
        }
    }

    private Result once(EntryContext context, RunOptions options, Result handed, @Nullable Batch row, Child child) {
        Map<String, String> fromRow = new HashMap<>();
        for (Listed parameter : parameters) {
            if (row != null && !parameter.field().isBlank()) {
                String text = text(context, row, row.schema().require(parameter.field()));
                fromRow.put(
                        parameter.name(),
                        FieldTemplates.unnoted(context.variables()).marked(text));
            }
        }
        List<String> given = argumentsFromRows && row != null
                ? IntStream.range(0, row.schema().size())
                        .mapToObj(column -> text(context, row, column))
                        .toList()
                : arguments.expanded(context);
        Result result = child.run(
                options.caller(options.caller()
                        .calling(handed, given.isEmpty() ? context.caller().arguments() : given)),
                fromRow);
        return result.errors() > 0 ? result.failed() : result;
    }

    private static String text(EntryContext context, Batch row, int column) {
        return Conversions.of(context.variables()).text(row, column, 0);
    }
}
