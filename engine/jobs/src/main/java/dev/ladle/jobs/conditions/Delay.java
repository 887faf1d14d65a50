package dev.ladle.jobs.conditions;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Choice;
import java.time.Duration;

@Entry(id = "DELAY", title = "Wait for", folder = EntryFolder.CONDITIONS, help = "Waits for a time.")
public record Delay(
        @Setting(tag = "maximumTimeout", label = "Time", kind = Kind.VARIABLE_TEXT, initial = "1")
        String time,

        @Setting(tag = "scaletime", label = "Unit") Unit unit)
        implements EntrySettings {

    public enum Unit implements Choice {
        SECONDS("0", "Seconds", Duration.ofSeconds(1)),
        MINUTES("1", "Minutes", Duration.ofMinutes(1)),
        HOURS("2", "Hours", Duration.ofHours(1));

        private final String code;
        private final String label;
        private final Duration length;

        Unit(String code, String label, Duration length) {
            this.code = code;
            this.label = label;
            this.length = length;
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
