package dev.ladle.designer.run;

import dev.ladle.engine.Homes;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.slave.Sending;
import dev.ladle.engine.variable.Variables;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What the user chose for a run.
 *
 * @param parameters one that is missing or empty takes its default
 * @param variables they hide those of kettle.properties and the JVM
 * @param remote empty for a run on this machine. A preview is always made here
 * @param cluster a cluster schema or a Spark master, for a clustered run
 */
public record RunRequest(
        Map<String, String> parameters,
        Map<String, String> variables,
        LogLevel logLevel,
        boolean safeMode,
        Optional<Remote> remote,
        Optional<String> cluster) {
    public static final RunRequest DEFAULT = new RunRequest(Map.of(), Map.of(), LogLevel.BASIC, false);

    /** The slave server of a run, and what goes there with it. */
    public record Remote(String server, Sending sending) {}

    public RunRequest(
            Map<String, String> parameters, Map<String, String> variables, LogLevel logLevel, boolean safeMode) {
        this(parameters, variables, logLevel, safeMode, Optional.empty(), Optional.empty());
    }

    public RunRequest clusteredOn(Optional<String> other) {
        return new RunRequest(parameters, variables, logLevel, safeMode, remote, other);
    }

    /** Reads the disk. */
    public RunOptions options(Consumer<LogLine> log) {
        RunOptions options = RunOptions.defaults()
                .variables(inherited())
                .parameters(parameters)
                .safeMode(safeMode)
                .logging(logLevel, log);
        return cluster.map(options::clustered).orElse(options);
    }

    /** Reads the disk. */
    public Variables inherited() {
        return Homes.variables().with(variables);
    }
}
