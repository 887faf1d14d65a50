package dev.ladle.server.run;

import dev.ladle.engine.Homes;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.logtable.Ancestry;
import dev.ladle.engine.remote.ExecutionConfiguration;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.variable.Variables;
import dev.ladle.server.account.User;
import dev.ladle.server.http.Refused;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What to run, and how.
 *
 * @param schedule the id of the schedule that asks, or empty
 */
public record Launch(Flow flow, ExecutionConfiguration configuration, String schedule) {
    private static final Pattern RESERVED = Pattern.compile("(?is)(Internal\\.|Ladle\\.|KETTLE_).*");

    /** Each value sets the parameter of its name if the flow declares one, and else a variable. */
    public static Launch withValues(
            Flow flow, User owner, Map<String, String> values, LogLevel level, String schedule) {
        Map<String, String> parameters = new HashMap<>();
        Map<String, String> variables = new HashMap<>(values);
        for (Parameter declared : flow.opener().apply(owner).parameters()) {
            String value = variables.remove(declared.name());
            if (value != null && !value.isEmpty()) {
                parameters.put(declared.name(), value);
            }
        }
        Launch launch = new Launch(flow, ExecutionConfiguration.of(parameters, variables, level), schedule);
        launch.admit(owner);
        return launch;
    }

    /** Refuses a user who may not run the flow, or not with these variables. */
    void admit(User owner) {
        flow.admission().accept(owner);
        if (owner.mayUpload()) {
            return;
        }
        Variables own = Homes.variables();
        for (String name : configuration.variables().keySet()) {
            if (own.get(name).isPresent() || RESERVED.matcher(name).matches()) {
                throw new Refused(
                        403,
                        owner.name() + " may not set '" + name
                                + "', which is the server's own variable. That takes the right to run uploaded code.");
            }
        }
    }

    RunOptions options(User owner, Consumer<LogLine> log) {
        RunOptions options = RunOptions.defaults()
                .logging(level(owner, log), log)
                .safeMode(configuration.safeMode())
                .ancestry(new Ancestry("", "", configuration.batchId(), Optional.empty(), List.of()))
                .caller(new Caller(
                        configuration.previous(), configuration.arguments(), Optional.empty(), Flows.inFiles(), 0));
        return owner.mayUpload()
                ? options.variables(Homes.variables().with(configuration.variables()))
                        .parameters(configuration.parameters())
                : withValuesAsData(options);
    }

    long weight() {
        return flow.weight()
                + Weights.of(configuration.previous())
                + Stream.of(
                                configuration.parameters().values(),
                                configuration.variables().values(),
                                configuration.arguments())
                        .flatMap(values -> values.stream())
                        .mapToLong(Weights::of)
                        .sum();
    }

    /** From someone who may not run code of their own, a value never names a variable or becomes part of SQL or a script. */
    private RunOptions withValuesAsData(RunOptions options) {
        Map<String, String> parameters = new HashMap<>(configuration.parameters());
        Variables variables = Homes.variables()
                .withClientsOwn(configuration.variables())
                .knowingQueryValuesOf(Variables.NONE.withQueryValues(parameters));
        parameters.replaceAll((_, value) -> Variables.marked(List.of(new Variables.Part(value, true))));
        return options.variables(variables).parameters(parameters);
    }

    private LogLevel level(User owner, Consumer<LogLine> log) {
        LogLevel asked = configuration.logLevel();
        if (asked.compareTo(LogLevel.DETAILED) <= 0 || flow.readers().test(owner)) {
            return asked;
        }
        new Log(flow.name(), asked, log)
                .minimal("The log level is Detailed, since " + asked.code() + " takes the right to read the "
                        + flow.kind().code() + ".");
        return LogLevel.DETAILED;
    }
}
