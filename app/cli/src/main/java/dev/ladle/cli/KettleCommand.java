package dev.ladle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.Version;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.run.RunOptions;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code ladle pan} and {@code ladle kitchen} have in common: flags, the log, loading and the closing lines. */
final class KettleCommand {
    static final int NO_ARGUMENTS = 9;

    private static final int VERSION_ONLY = 6;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss.SSS", Locale.ROOT);
    private static final Set<String> OPTIONS = Set.of(
            "file",
            "level",
            "logfile",
            "log",
            "maxloglines",
            "maxlogtimeout",
            "initialDir",
            "zip",
            "uuid",
            "rep",
            "user",
            "pass",
            "dir",
            "trustuser");
    private static final Set<String> SWITCHES = Set.of("norep", "version", "listparam", "listrep", "listdir");
    private static final String USAGE = """
            A flag starts with - or /, and its value follows =, : or a space. Other words
            are arguments, which Get system info reads.

              -file=FILE          a path, a file: URL, or zip:ARCHIVE!ENTRY
              -rep=NAME           a repository, by its name or path; -norep ignores it
              -dir=FOLDER         the folder in the repository; -user names the user
              -listrep, -listdir  list the repositories, or the folder's folders
              -param:NAME=value   sets a parameter that the file declares
              -listparam          lists the parameters instead of running
              -level=LEVEL        Nothing, Error, Minimal, Basic, Detailed, Debug, Rowlevel
              -logfile=FILE       also appends the log to a file
              -maxloglines=N      how much of the log is kept in memory, as for mailing it:
              -maxlogtimeout=MIN  5000 lines and 1440 minutes; 0 means no limit
              -version            logs the version
            """;

    private final Tool tool;
    private final Terminal terminal;

    /** What differs between Pan and Kitchen. */
    interface Tool {
        Dialect dialect();

        /** Returns the exit code. */
        int run(Loaded flow, RunOptions options, KettleFlags flags, Log log);

        /** Says that the error just logged kept the file from loading, and returns the exit code. */
        int notLoaded();
    }

    /** @param usage with {@code %s} for the flags that both tools have */
    record Dialect(String name, boolean runsJobs, Set<String> options, Set<String> switches, String usage) {
        String kind() {
            return runsJobs ? "job" : "transformation";
        }
    }

    /**
     * @param place tells it from all other flows
     * @param flows where it finds what it calls
     */
    record Loaded(Document document, String place, Flows flows) {}

    KettleCommand(Tool tool, Terminal terminal) {
        this.tool = tool;
        this.terminal = terminal;
    }

    int execute(List<String> words) {
        Dialect dialect = tool.dialect();
        if (words.isEmpty() || words.contains("--help") || words.contains("-h")) {
            terminal.print(dialect.usage().replace("%s\n", USAGE));
            return words.isEmpty() ? NO_ARGUMENTS : Exit.OK;
        }
        Log console = new Log(dialect.name(), LogLevel.BASIC, terminal::printAsPan);
        try {
            KettleFlags flags = new KettleFlags(
                    words, union(OPTIONS, dialect.options()), union(SWITCHES, dialect.switches()), dialect.runsJobs());
            try (PrintStream file = logFile(flags)) {
                Log log = new Log(
                        dialect.name(),
                        level(flags, console),
                        console.sink().andThen(line -> file.println(line.format())));
                try {
                    return execute(flags, log, words.size() == 1);
                } catch (LadleException e) {
                    return fail(e, log);
                }
            }
        } catch (LadleException | IOException e) {
            return fail(e, console);
        }
    }

    private static int fail(Exception failure, Log log) {
        log.error(LadleException.describe(failure));
        return failure instanceof Refusal refusal ? refusal.exitCode : Exit.FAILED;
    }

    private int execute(KettleFlags flags, Log log, boolean oneWord) {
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
        Loaded flow;
        try {
            RepositoryFlags repository =
                    new RepositoryFlags(flags, tool.dialect().runsJobs());
            OptionalInt answered = repository.listOrExport(terminal);
            if (answered.isPresent()) {
                return answered.getAsInt();
            }
            flow = repository.load(() -> loadFile(flags));
        } catch (LadleException e) {
            log.error(LadleException.describe(e));
            int code = tool.notLoaded();
            return e instanceof Refusal refusal ? refusal.exitCode : code;
        }
        Parameter.undeclared(flow.document(), flags.parameters().keySet()).forEach(log::error);
        return flags.isOn("listparam")
                ? listParameters(flow.document(), flags)
                : tool.run(flow, options(flow, flags, log), flags, log);
    }

    private Loaded loadFile(KettleFlags flags) {
        Dialect dialect = tool.dialect();
        String file = flags.value("file")
                .orElseThrow(() -> new Refusal(
                        Exit.CANNOT_LOAD, "There is nothing to run. Name a " + dialect.kind() + " with -file."));
        Location location = flags.value("zip")
                .map(archive -> Location.of("zip:" + unpacked(archive) + "!" + file))
                .orElseGet(() ->
                        Location.of(file, Path.of(flags.value("initialDir").orElse(""))));
        Document document = KettleFiles.read(location.mount());
        if (document instanceof Job != dialect.runsJobs()) {
            throw new LadleException(location + " is not a " + dialect.kind() + ".");
        }
        return new Loaded(document, location.url(), Flows.inFiles());
    }

    private static Path unpacked(String base64) {
        try {
            Path archive = Files.createTempFile("ladle-", ".zip");
            archive.toFile().deleteOnExit();
            return Files.write(archive, Base64.getMimeDecoder().decode(base64));
        } catch (IOException | IllegalArgumentException e) {
            throw new LadleException("Cannot unpack the value of -zip: " + e.getMessage(), e);
        }
    }

    private static RunOptions options(Loaded flow, KettleFlags flags, Log log) {
        Map<String, String> limits = new HashMap<>();
        flags.count("maxloglines").ifPresent(lines -> limits.put(LogTail.MOST_LINES, lines));
        flags.count("maxlogtimeout").ifPresent(minutes -> limits.put(LogTail.MOST_MINUTES, minutes));
        return RunOptions.defaults()
                .variables(Homes.variables().with(limits))
                .parameters(flags.parameters())
                .caller(Caller.user(flow.flows(), flags.arguments()))
                .logging(log.level(), log.sink());
    }

    private int listParameters(Document document, KettleFlags flags) {
        for (Parameter parameter : document.parameters()) {
            terminal.print(
                    "Parameter: " + parameter.name() + "=" + flags.parameters().getOrDefault(parameter.name(), "")
                            + (parameter.defaultValue().isEmpty() ? "" : ", default=" + parameter.defaultValue())
                            + " : " + parameter.description());
        }
        return Exit.CANNOT_LOAD;
    }

    static void logTimes(Log log, Instant start) {
        Instant stop = Instant.now();
        DateTimeFormatter time = TIME.withZone(ZoneId.systemDefault());
        log.minimal("Start=" + time.format(start) + ", Stop=" + time.format(stop));
        log.minimal("Processing ended after " + inWords(Duration.between(start, stop)));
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

    private static LogLevel level(KettleFlags flags, Log log) {
        String name = flags.value("level").orElse("Basic");
        return LogLevel.named(name).orElseGet(() -> {
            log.error("There is no log level '" + name + "', so Basic is used.");
            return LogLevel.BASIC;
        });
    }

    private static PrintStream logFile(KettleFlags flags) throws IOException {
        Optional<String> name = flags.value("logfile").or(() -> flags.value("log"));
        if (name.isEmpty()) {
            return new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        }
        Path file = Location.of(name.get())
                .path()
                .orElseThrow(() -> new LadleException(name.get() + " is not a file of this machine."));
        return new PrintStream(new FileOutputStream(file.toFile(), true), false, UTF_8);
    }

    private static Set<String> union(Set<String> some, Set<String> others) {
        return Stream.concat(some.stream(), others.stream()).collect(Collectors.toSet());
    }
}
