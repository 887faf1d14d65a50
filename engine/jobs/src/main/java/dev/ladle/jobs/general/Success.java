package dev.ladle.jobs.general;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;

@Entry(
        id = "SUCCESS",
        title = "Success",
        folder = EntryFolder.GENERAL,
        help = "Clears the errors of its path, and succeeds.")
public record Success() implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        return previous.succeeded();
    }
}
