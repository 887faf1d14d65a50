package dev.ladle.cli;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.export.Capture;
import dev.ladle.engine.file.AtomicFile;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.jobs.run.ResumableJob;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Runs a transformation or a job. The log goes to standard error.",
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:success",
            "1:the run failed; files being written were left as they had been",
            "2:a mistake in the command",
            "3:a step could not start, so no row moved",
            "7:the file cannot be loaded, or needs something that Ladle lacks"
        },
        footer = "%nExample:%n  ladle run orders.ktr -p DAY=2024-05-01 --level detailed")
final class RunCommand implements Callable<Integer> {
    @Mixin
    FlowArguments flow = new FlowArguments();

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            converter = Level.class,
            description = "Nothing, Error, Minimal, Basic (the default), Detailed, Debug or Rowlevel.")
    LogLevel level = LogLevel.BASIC;

    @Option(names = "--safe-mode", description = "Fails if streams that merge differ in their field names.")
    boolean safeMode;

    @Option(
            names = "--resume",
            description = "Goes on from the entry at which the job's last run failed or was stopped.")
    boolean resume;

    @Option(
            names = "--capture",
            paramLabel = "OUT.json",
            description = "Saves the rows of each step with no outgoing hop.")
    @Nullable
    Path captureFile;

    @Option(
            names = "--cluster",
            paramLabel = "MASTER",
            description =
                    "Spreads a transformation over Spark: spark://HOST:PORT, local[2], or the name of one of its cluster schemas.")
    @Nullable
    String cluster;

    @Mixin
    RemoteArguments remote = new RemoteArguments();

    private final Terminal terminal;

    static final class Level implements CommandLine.ITypeConverter<LogLevel> {
        @Override
        public LogLevel convert(String text) {
            return LogLevel.named(text)
                    .orElseThrow(() -> new CommandLine.TypeConversionException("there is no level '" + text + "'"));
        }
    }

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Document document = flow.load();
        if (resume && !(document instanceof Job)) {
            throw new Refusal(Exit.USAGE, "Only a job can be resumed.");
        }
        RunOptions options =
                flow.options().safeMode(safeMode).logging(level, line -> terminal.printError(line.format()));
        if (cluster != null) {
            options = options.clustered(masterOf(cluster, document, options));
        }
        if (remote.isWanted()) {
            if (resume || captureFile != null) {
                throw new Refusal(Exit.USAGE, "A run on a server cannot be resumed or captured.");
            }
            return remote.run(document, options, terminal);
        }
        return switch (document) {
            case Transformation transformation -> runAndCapture(Plan.of(transformation), options);
            case Job job -> run(job, options);
        };
    }

    private String masterOf(String given, Document document, RunOptions options) {
        if (!(document instanceof Transformation transformation) || remote.isWanted()) {
            throw new Refusal(Exit.USAGE, "--cluster is for a transformation that is started here.");
        }
        try {
            return ClusterSchema.masterOf(
                    transformation, given, RunVariables.of(document, options.variables(), options.parameters()));
        } catch (LadleException e) {
            throw new Refusal(Exit.USAGE, LadleException.describe(e));
        }
    }

    /** A job has no steps of its own to capture. */
    private int run(Job job, RunOptions options) throws IOException {
        int code = Exit.of(
                Foreground.runJob(new ResumableJob(job, Location.of(flow.file).url()), options, resume)
                        .status());
        if (captureFile != null && code == Exit.OK) {
            AtomicFile.write(captureFile, "{}".getBytes(StandardCharsets.UTF_8));
        }
        return code;
    }

    private int runAndCapture(Plan plan, RunOptions options) throws IOException {
        if (captureFile == null) {
            return run(plan, options);
        }
        try (Capture capture = new Capture(plan);
                AtomicFile file = AtomicFile.open(captureFile)) {
            int code = run(plan, capture.attachTo(options));
            if (code == Exit.OK) {
                capture.writeTo(file);
                file.commit();
            }
            return code;
        }
    }

    private int run(Plan plan, RunOptions options) {
        return Exit.of(Foreground.await(plan.start(options), terminal).status());
    }
}
