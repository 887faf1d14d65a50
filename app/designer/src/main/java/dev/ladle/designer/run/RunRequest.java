package dev.ladle.designer.run;

import dev.ladle.engine.log.LogLevel;
import java.util.Map;

/** What the user chose for a run. A parameter that is missing or empty takes its default. */
public record RunRequest(Map<String, String> parameters, LogLevel logLevel) {
    public static final RunRequest DEFAULT = new RunRequest(Map.of(), LogLevel.BASIC);
}
