package dev.ladle.engine.slave;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.remote.Tags;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a server's log text back into lines. */
public final class ServerLog {
    private static final String TIME = "(\\d{4}/\\d\\d/\\d\\d \\d\\d:\\d\\d:\\d\\d) - (.{0,500}?) - ";
    private static final Pattern ERROR = Pattern.compile(TIME + "ERROR \\(version [^)]*\\) : (.*)", Pattern.DOTALL);
    private static final Pattern OTHER = Pattern.compile(TIME + "(.*)", Pattern.DOTALL);

    private ServerLog() {}

    /** The text does not tell levels apart, so all but errors are Minimal. Times stay as the server's clock shows them. */
    public static List<LogLine> lines(String text, String subject) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> parse(line, subject))
                .toList();
    }

    private static LogLine parse(String line, String subject) {
        Matcher error = ERROR.matcher(line);
        if (error.matches()) {
            return of(error, LogLevel.ERROR);
        }
        Matcher other = OTHER.matcher(line);
        return other.matches()
                ? of(other, LogLevel.MINIMAL)
                : new LogLine(Instant.now(), LogLevel.MINIMAL, subject, line);
    }

    private static LogLine of(Matcher parts, LogLevel level) {
        return new LogLine(
                timeOf(Objects.requireNonNull(parts.group(1))),
                level,
                Objects.requireNonNull(parts.group(2)),
                Objects.requireNonNull(parts.group(3)));
    }

    private static Instant timeOf(String text) {
        try {
            return Tags.parseTime(text);
        } catch (LadleException _) {
            // A line of a stack trace or of data that only looks like one of the log.
            return Instant.now();
        }
    }
}
