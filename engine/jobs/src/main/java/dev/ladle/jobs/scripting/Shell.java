package dev.ladle.jobs.scripting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.jobs.general.Arguments;
import dev.ladle.jobs.general.LogFile;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.process.ChildProcess;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;

@Entry(
        id = "SHELL",
        title = "Shell",
        folder = EntryFolder.SCRIPTING,
        help = "Runs a program or a script, with the job's variables in its environment and its output in the log."
                + " It succeeds if the exit status is 0.")
public record Shell(
        @Setting(tag = "insertScript", label = "Write the script here", tab = "Script")
        boolean inline,

        @Setting(
                tag = "filename",
                label = "Program or script",
                kind = Kind.INPUT_FILE,
                appliesIf = "!inline",
                required = true)
        String file,

        @Setting(
                tag = "script",
                label = "Script",
                kind = Kind.LONG_TEXT,
                appliesIf = "inline",
                help = "Variables are replaced before it runs. Pass text from outside as arguments instead.")
        String script,

        @Setting(tag = "work_directory", label = "Working folder", kind = Kind.FOLDER)
        String folder,

        @Setting(tag = "exec_per_row", label = "Run once for each row of the previous result", tab = "Arguments")
        boolean perRow,

        @Setting(tag = "arg_from_previous", label = "Pass the rows' values as arguments")
        boolean fromRows,

        @Setting(tag = "", label = "Arguments", appliesIf = "!fromRows")
        Arguments arguments,

        @Setting(tag = "", label = "Log file", tab = "Log") LogFile logFile)
        implements EntrySettings {

    private static final int LONGEST_LINE = 64 << 10;

    @Override
    public Result run(EntryContext context, Result previous) throws IOException, InterruptedException {
        List<String> program = inline ? Commands.ofScript(script, context) : Commands.ofFile(file, context);
        LogFile.Opened opened = logFile.open(context);
        Log log = opened.log(context.name());
        Result result = previous.plusFiles(opened.files());
        for (List<String> values : runs(previous, context)) {
            context.checkpoint();
            int status = ChildProcess.await(
                    process(Commands.with(program, values), context).start(),
                    stream -> eachLine(stream, line -> log.basic("(stdout) " + line)),
                    stream -> eachLine(stream, line -> log.error("(stderr) " + line)));
            if (status != 0) {
                log.error("The exit status is " + status + ".");
                return result.withExitStatus(status).failed();
            }
        }
        return result.withExitStatus(0).succeeded();
    }

    /** The arguments of each run. */
    private Iterable<List<String>> runs(Result previous, Environment environment) {
        List<String> own = arguments.expanded(environment);
        if (perRow) {
            return PreviousRow.each(previous, environment, row -> fromRows ? row.texts() : own);
        }
        return List.of(
                fromRows
                        ? PreviousRow.all(previous, environment)
                                .flatMap(row -> row.texts().stream())
                                .toList()
                        : own);
    }

    private ProcessBuilder process(List<String> command, Environment environment) throws IOException {
        String name = environment.expand(folder);
        Location working = FileOperations.folder(environment.locate(name.isBlank() ? "." : name), false);
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(FileOperations.local(working).toFile());
        environment.variables().forPrograms().forEach((variable, value) -> {
            if (variable.matches("[^=\\x00]+") && value.indexOf('\0') < 0) {
                process.environment().put(variable, value);
            }
        });
        return process;
    }

    /** A line that never ends is cut, so that it cannot fill the memory. */
    private static void eachLine(InputStream stream, Consumer<String> sink) throws IOException {
        Reader text = new BufferedReader(new InputStreamReader(stream, UTF_8));
        StringBuilder line = new StringBuilder();
        for (int next = text.read(); next >= 0; next = text.read()) {
            if (next != '\n' && next != '\r') {
                line.append((char) next);
            }
            if (next == '\n' || line.length() == LONGEST_LINE) {
                sink.accept(line.toString());
                line.setLength(0);
            }
        }
        if (!line.isEmpty()) {
            sink.accept(line.toString());
        }
    }
}
