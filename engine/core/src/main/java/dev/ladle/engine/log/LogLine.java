package dev.ladle.engine.log;

import dev.ladle.engine.Version;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/** One message of a log. The subject is the transformation, or {@code step.copy}. */
public record LogLine(Instant time, LogLevel level, String subject, String text) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss", Locale.ROOT);

    /** The step, if this is one's warning: steps log at the minimal level what may make their rows other than meant. */
    public Optional<String> warningStep() {
        int dot = subject.lastIndexOf('.');
        return level == LogLevel.MINIMAL
                        && dot >= 0
                        && subject.substring(dot + 1).matches("\\d+")
                ? Optional.of(subject.substring(0, dot))
                : Optional.empty();
    }

    /** As Kettle prints it, which scripts rely on: every line has the prefix. There is no final line end. */
    public String format() {
        String prefix = TIME.format(time.atZone(ZoneId.systemDefault())) + " - " + subject + " - ";
        String marked =
                level == LogLevel.ERROR ? "ERROR (version " + Version.NUMBER + ", build Ladle) : " + text : text;
        return prefix + String.join("\n" + prefix, marked.lines().toList());
    }
}
