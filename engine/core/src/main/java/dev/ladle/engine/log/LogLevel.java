package dev.ladle.engine.log;

import dev.ladle.engine.value.Choice;
import java.util.Arrays;
import java.util.Optional;

/** Kettle's log levels, from the quietest. */
public enum LogLevel implements Choice {
    NOTHING("Nothing", "Nothing"),
    ERROR("Error", "Error"),
    MINIMAL("Minimal", "Minimal"),
    BASIC("Basic", "Basic"),
    DETAILED("Detailed", "Detailed"),
    DEBUG("Debug", "Debug"),
    ROW("Rowlevel", "Row Level (very detailed)");

    private final String code;
    private final String label;

    LogLevel(String code, String label) {
        this.code = code;
        this.label = label;
    }

    /** By its code, ignoring case. */
    public static Optional<LogLevel> named(String code) {
        return Arrays.stream(values())
                .filter(level -> level.code.equalsIgnoreCase(code))
                .findFirst();
    }

    @Override
    public String code() {
        return code;
    }

    @Override
    public String label() {
        return label;
    }
}
