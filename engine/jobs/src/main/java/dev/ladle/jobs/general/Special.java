package dev.ladle.jobs.general;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Setting;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** Kettle keeps START and Dummy under one type. */
@Entry(
        id = "SPECIAL",
        title = "Start",
        folder = EntryFolder.GENERAL,
        help = "Where the job begins, at once or on a schedule.")
public record Special(
        @Setting(tag = "start", label = "", initial = "Y") boolean start,
        @Setting(tag = "dummy", label = "") boolean dummy,

        @Setting(tag = "repeat", label = "Repeat until stopped", appliesIf = "start")
        boolean repeat,

        @Setting(tag = "", label = "Schedule", appliesIf = "start")
        Schedule schedule)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        if (!start) {
            return previous;
        }
        context.sleep(schedule.delayFrom(ZonedDateTime.now(ZoneId.systemDefault())));
        return previous.succeeded();
    }

    @Override
    public boolean evaluates() {
        return false;
    }
}
