package dev.ladle.engine.log;

import java.time.Instant;
import java.util.function.Consumer;

/** Writes the messages of one subject. The sink is called from many threads. */
public record Log(String subject, LogLevel level, Consumer<LogLine> sink) {
    public static final Log SILENT = new Log("", LogLevel.NOTHING, line -> {});

    public Log about(String subject) {
        return new Log(subject, level, sink);
    }

    public boolean shows(LogLevel of) {
        return of != LogLevel.NOTHING && of.compareTo(level) <= 0;
    }

    public void write(LogLevel at, String text) {
        if (shows(at)) {
            sink.accept(new LogLine(Instant.now(), at, subject, text));
        }
    }

    public void error(String text) {
        write(LogLevel.ERROR, text);
    }

    public void minimal(String text) {
        write(LogLevel.MINIMAL, text);
    }

    public void basic(String text) {
        write(LogLevel.BASIC, text);
    }

    public void detailed(String text) {
        write(LogLevel.DETAILED, text);
    }
}
