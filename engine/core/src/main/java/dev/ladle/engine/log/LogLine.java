package dev.ladle.engine.log;

import dev.ladle.engine.Version;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** One message of a log. The subject is the transformation, or {@code step.copy}. */
public record LogLine(Instant time, LogLevel level, String subject, String text) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss", Locale.ROOT);

    /** As Kettle prints it, which scripts rely on: every line has the prefix. There is no final line end. */
    public String format() {
        String prefix = TIME.format(time.atZone(ZoneId.systemDefault())) + " - " + subject + " - ";
        String marked =
                level == LogLevel.ERROR ? "ERROR (version " + Version.NUMBER + ", build Ladle) : " + text : text;
        return prefix + String.join("\n" + prefix, marked.lines().toList());
    }
}
