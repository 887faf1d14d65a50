package dev.ladle.jobs.utility;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

@Entry(id = "ABORT", title = "Abort job", folder = EntryFolder.UTILITY, help = "Fails the whole job at once.")
public record AbortJob(
        @Setting(tag = "message", label = "Message", kind = Kind.VARIABLE_TEXT)
        String message) implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        context.log().error(message.isEmpty() ? "Aborting job." : context.expand(message));
        context.abortJob();
        return previous.failed();
    }
}
