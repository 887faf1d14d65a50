package dev.ladle.jobs.conditions;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.jobs.common.Tally;
import java.time.Duration;
import java.util.List;

@Entry(
        id = "CHECK_DB_CONNECTIONS",
        title = "Check DB connections",
        folder = EntryFolder.CONDITIONS,
        help = "Succeeds if every one of the connections can be opened.")
public record CheckConnections(
        @Setting(tag = "connections/connection", label = "Connections")
        List<Check> checks) implements EntrySettings {

    public record Check(
            @Setting(tag = "name", label = "Connection", kind = Kind.CONNECTION)
            String connection,

            @Setting(tag = "waitfor", label = "Keep it open for", kind = Kind.VARIABLE_TEXT, initial = "0")
            String amount,

            @Setting(tag = "waittime", label = "Unit") Unit unit) {}

    public enum Unit implements AnnotatedChoice {
        @Option(code = "millisecond", label = "Milliseconds")
        MILLISECOND,
        @Option(code = "second", label = "Seconds")
        SECOND,
        @Option(code = "minute", label = "Minutes")
        MINUTE,
        @Option(code = "hour", label = "Hours")
        HOUR;

        Duration times(long amount) {
            return switch (this) {
                case MILLISECOND -> Duration.ofMillis(amount);
                case SECOND -> Duration.ofSeconds(amount);
                case MINUTE -> Duration.ofMinutes(amount);
                case HOUR -> Duration.ofHours(amount);
            };
        }
    }

    @Override
    public Result run(EntryContext context, Result previous) {
        Tally tally = Tally.tryingAll(context);
        for (Check check : checks) {
            tally.attempt(() -> {
                long amount = Math.max(0, context.wholeNumber("time to keep it open", check.amount(), 0));
                try (Database _ =
                        Database.open(Connections.of(context).require(check.connection()), context.variables())) {
                    context.sleep(check.unit().times(amount));
                }
                tally.done("Connected to '" + check.connection() + "'.");
            });
        }
        return tally.result(previous);
    }
}
