package dev.ladle.jobs.general;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.List;

/** A file of its own for the log of what an entry runs. */
public record LogFile(
        @Setting(tag = "set_logfile", label = "Write a log file")
        boolean enabled,

        @Setting(tag = "logfile", label = "Name", kind = Kind.OUTPUT_FILE, appliesIf = "enabled", required = true)
        String name,

        @Setting(tag = "logext", label = "Extension", kind = Kind.VARIABLE_TEXT, appliesIf = "enabled")
        String extension,

        @Setting(tag = "add_date", label = "Add the date to the name", appliesIf = "enabled")
        boolean addDate,

        @Setting(tag = "add_time", label = "Add the time to the name", appliesIf = "enabled")
        boolean addTime,

        @Setting(tag = "loglevel", label = "Log level", absent = "Basic", appliesIf = "enabled")
        LogLevel level,

        @Setting(tag = "set_append_logfile", label = "Append", appliesIf = "enabled")
        boolean append,

        @Setting(tag = "create_parent_folder", label = "Create the folder", appliesIf = "enabled")
        boolean createFolder) {

    /** The options with the file open until the entry ends, and the file as a result file. */
    public record Opened(RunOptions options, List<ResultFile> files) {
        public Log log(String subject) {
            return new Log(subject, options.logLevel(), options.logSink());
        }
    }

    /** The file is written in place, so that it can be followed, and is there after a failure. */
    public Opened open(EntryContext context) throws IOException {
        RunOptions options = context.childOptions();
        if (!enabled) {
            return new Opened(options, List.of());
        }
        LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
        Location location = context.locate(context.expand(name)
                + (addDate ? DateTimeFormatter.ofPattern("_yyyyMMdd").format(now) : "")
                + (addTime ? DateTimeFormatter.ofPattern("_HHmmss").format(now) : "")
                + (extension.isEmpty() ? "" : "." + context.expand(extension)));
        PrintStream out = context.own(stream(location, append, createFolder));
        Log file = new Log("", level, line -> out.println(line.format()));
        List<Log> logs = List.of(file, context.log());
        return new Opened(
                options.logging(
                        Collections.max(List.of(level, options.logLevel())),
                        line -> logs.stream()
                                .filter(log -> log.shows(line.level()))
                                .forEach(log -> log.sink().accept(line))),
                List.of(new ResultFile(
                        location.url(),
                        ResultFile.Type.LOG,
                        context.document().name(),
                        context.name(),
                        Instant.now())));
    }

    public static PrintStream stream(Location location, boolean append, boolean createFolder) throws IOException {
        if (createFolder) {
            location.createParentFolder();
        }
        Path path = location.path().orElseThrow(() -> new LadleException(location + " is not a file of this machine."));
        return new PrintStream(new FileOutputStream(path.toFile(), append), false, UTF_8);
    }
}
