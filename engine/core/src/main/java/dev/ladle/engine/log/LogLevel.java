package dev.ladle.engine.log;

import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.util.Arrays;
import java.util.Optional;

/** Kettle's log levels, from the quietest. */
public enum LogLevel implements AnnotatedChoice {
    @Option(code = "Nothing", label = "Nothing")
    NOTHING,
    @Option(code = "Error", label = "Error")
    ERROR,
    @Option(code = "Minimal", label = "Minimal")
    MINIMAL,
    @Option(code = "Basic", label = "Basic")
    BASIC,
    @Option(code = "Detailed", label = "Detailed")
    DETAILED,
    @Option(code = "Debug", label = "Debug")
    DEBUG,
    @Option(code = "Rowlevel", label = "Row Level (very detailed)")
    ROW;

    /** By its code, ignoring case. */
    public static Optional<LogLevel> named(String code) {
        return Arrays.stream(values())
                .filter(level -> level.code().equalsIgnoreCase(code))
                .findFirst();
    }
}
