package dev.ladle.engine.log;

import dev.ladle.engine.value.Choice;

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

    @Override
    public String code() {
        return code;
    }

    @Override
    public String label() {
        return label;
    }
}
