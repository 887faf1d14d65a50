package dev.ladle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.Version;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.variable.Variables;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** {@code ladle pan}: runs a transformation with the flags, log lines and exit codes of Kettle's Pan. */
final class Pan {
    private static final int VERSION_ONLY = 6;
    private static final int NO_ARGUMENTS = 9;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss.SSS", Locale.ROOT);
    private static final Set<String> OPTIONS = Set.of(
            "file",
            "level",
            "logfile",
            "log",
            "maxloglines",
            "maxlogtimeout",
            "initialDir",
            "rep",
            "user",
            "pass",
            "dir",
            "trans",
            "exprep",
            "trustuser");
    private static final Set<String> SWITCHES =
            Set.of("norep", "safemode", "metrics", "version", "listparam", "listrep", "listdir", "listtrans");
    private static final String USAGE = """
            Usage: ladle pan -file=FILE [-param:NAME=value]... [OPTION]...
            Runs a transformation with the flags, log and exit codes of Kettle's Pan.
            A flag starts with - or /, and its value follows =, : or a space.

              -file=FILE          the transformation: a path or a file: URL
              -param:NAME=value   sets a parameter that the file declares
              -listparam          lists the parameters instead of running
              -level=LEVEL        Nothing, Error, Minimal, Basic, Detailed, Debug, Rowlevel
              -logfile=FILE       also appends the log to a file
              -safemode           fails if streams that merge differ in their field names
              -metrics            logs the time that each step worked
              -version            logs the version

            Exit codes: 0 success; 1 a step failed, or the file cannot be read; 3 a step
            could not start; 7 nothing to load, or Ladle lacks something that the file
            needs; 8 a mistake in the command; 9 no arguments.""";

    private final Terminal terminal;

    Pan(Terminal terminal) {
        this.terminal = terminal;
    }

    int execute(List<String> words) {
        if (words.isEmpty() || words.contains("--help") || words.contains("-h")) {
            terminal.print(USAGE);
            return words.isEmpty() ? NO_ARGUMENTS : Exit.OK;
        }
        Log log = new Log("Pan", LogLevel.BASIC, terminal::printAsPan);
        try {
            PanFlags flags = new PanFlags(words, OPTIONS, SWITCHES);
            try (PrintStream file = logFile(flags)) {
                Consumer<LogLine> sink = line -> {
                    terminal.printAsPan(line);
                    file.println(line.format());
                };
                return execute(flags, new Log("Pan", level(flags, log), sink), words.size() == 1);
            }
        } catch (LadleException | IOException e) {
            log.error(LadleException.describe(e));
            return e instanceof Refusal refusal ? refusal.exitCode : Exit.FAILED;
        }
    }

    private int execute(PanFlags flags, Log log, boolean oneWord) {
        if (flags.value("level").isPresent()) {
            log.minimal("Logging is at level : " + log.level().label());
        }
        flags.remarks().forEach(log::error);
        if (flags.isOn("version")) {
            log.basic("Kettle version 9.0 (Ladle), build " + Version.NUMBER + ", build date : -");
            if (oneWord) {
                return VERSION_ONLY;
            }
        }
        log.minimal("Start of run.");
        try {
            Transformation transformation = load(flags);
            FlowArguments.undeclared(transformation, flags.parameters().keySet())
                    .forEach(log::error);
            return flags.isOn("listparam") ? listParameters(transformation, flags) : run(transformation, flags, log);
        } catch (LadleException e) {
            log.error(LadleException.describe(e));
            return e instanceof Refusal refusal ? refusal.exitCode : Exit.FAILED;
        }
    }

    private static Transformation load(PanFlags flags) {
        Optional<String> file = flags.value("file");
        boolean lists = flags.isOn("listrep") || flags.isOn("listdir") || flags.isOn("listtrans");
        boolean fromRepository = flags.value("rep").isPresent()
                && !flags.isOn("norep")
                && flags.value("trans").isPresent();
        if (lists || fromRepository || flags.value("exprep").isPresent()) {
            throw new Refusal(Exit.CANNOT_LOAD, "Ladle does not support repositories. Name a file with -file.");
        }
        if (file.isEmpty()) {
            throw new Refusal(Exit.CANNOT_LOAD, "There is nothing to run. Name a transformation with -file.");
        }
        return KettleFiles.readTransformation(localPath(file.get()));
    }

    private static Path localPath(String file) {
        return Location.of(file).path().orElseThrow(() -> new LadleException(file + " is not a file of this machine."));
    }

    private int listParameters(Transformation transformation, PanFlags flags) {
        for (Parameter parameter : transformation.parameters()) {
            terminal.print(
                    "Parameter: " + parameter.name() + "=" + flags.parameters().getOrDefault(parameter.name(), "")
                            + (parameter.defaultValue().isEmpty() ? "" : ", default=" + parameter.defaultValue())
                            + " : " + parameter.description());
        }
        return Exit.CANNOT_LOAD;
    }

    private int run(Transformation transformation, PanFlags flags, Log log) {
        ZonedDateTime start = ZonedDateTime.now(ZoneId.systemDefault());
        Variables variables = Homes.variables();
        RunOptions options = RunOptions.defaults()
                .variables(variables)
                .parameters(flags.parameters())
                .caller(Caller.user(Flows.inFiles(), flags.arguments()))
                .safeMode(flags.isOn("safemode"))
                .logging(log.level(), log.sink());
        RunResult result = Foreground.await(Plan.of(transformation).start(options), terminal);
        int code = Exit.of(result.status());
        if (code == Exit.NOT_STARTED) {
            terminal.print("Unable to prepare and initialize this transformation");
        }
        if (code != Exit.OK && code != Exit.FAILED) {
            return code;
        }
        log.minimal("Finished!");
        log.minimal("Start=" + TIME.format(start) + ", Stop=" + TIME.format(start.plus(result.elapsed())));
        log.minimal("Processing ended after " + inWords(result.elapsed()));
        if (code == Exit.FAILED) {
            return variables
                    .get("KETTLE_TRANS_PAN_JVM_EXIT_CODE")
                    .filter(text -> text.matches("\\d{1,3}"))
                    .map(Integer::valueOf)
                    .orElse(code);
        }
        result.metrics().forEach(step -> logStep(step, log.about(transformation.name()), flags.isOn("metrics")));
        return code;
    }

    private static void logStep(StepMetrics step, Log log, boolean withTimes) {
        long seconds = step.elapsed().toSeconds();
        String name = "Step " + step.step() + "." + step.copy();
        log.basic(name + " ended successfully, processed " + step.processed() + " lines. ( "
                + (seconds == 0 ? "-" : Long.toString(step.processed() / seconds)) + " lines/s)");
        if (withTimes) {
            log.basic(name + " worked for "
                    + Duration.ofNanos(step.times().busy()).toMillis() + " ms of "
                    + step.elapsed().toMillis() + " ms.");
        }
    }

    static String inWords(Duration time) {
        long total = time.toSeconds();
        if (total <= 60) {
            return total + " seconds.";
        }
        return (time.toDays() > 0 ? time.toDays() + " days, " : "")
                + (time.toHours() > 0 ? time.toHoursPart() + " hours, " : "")
                + time.toMinutesPart() + " minutes and " + time.toSecondsPart() + " seconds (" + total
                + " seconds total).";
    }

    private static LogLevel level(PanFlags flags, Log log) {
        String name = flags.value("level").orElse("Basic");
        return LogLevel.named(name).orElseGet(() -> {
            log.error("There is no log level '" + name + "', so Basic is used.");
            return LogLevel.BASIC;
        });
    }

    private static PrintStream logFile(PanFlags flags) throws IOException {
        Optional<String> file = flags.value("logfile").or(() -> flags.value("log"));
        return new PrintStream(
                file.isEmpty()
                        ? OutputStream.nullOutputStream()
                        : new FileOutputStream(localPath(file.get()).toFile(), true),
                false,
                UTF_8);
    }
}
