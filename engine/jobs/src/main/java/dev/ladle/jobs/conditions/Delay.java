package dev.ladle.jobs.conditions;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.time.Duration;

@Entry(id = "DELAY", title = "Wait for", folder = EntryFolder.CONDITIONS, help = "Waits for a time.")
public record Delay(
        @Setting(tag = "maximumTimeout", label = "Time", kind = Kind.VARIABLE_TEXT, initial = "1")
        String time,

        @Setting(tag = "scaletime", label = "Unit") Unit unit)
        implements EntrySettings {

    public enum Unit implements AnnotatedChoice {
        @Option(code = "0", label = "Seconds")
        SECONDS(Duration.ofSeconds(1)),
        @Option(code = "1", label = "Minutes")
        MINUTES(Duration.ofMinutes(1)),
        @Option(code = "2", label = "Hours")
        HOURS(Duration.ofHours(1));

        private final Duration length;

        Unit(Duration length) {
            this.length = length;
        }
    }

    @Override
    public Result run(EntryContext context, Result previous) {
        context.sleep(unit.length.multipliedBy(context.wholeNumber("time to wait", time, 0)));
        return previous.with(true, previous.errors());
    }

    @Override
    public boolean seesErrors() {
        return true;
    }
}
