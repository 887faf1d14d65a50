package dev.ladle.jobs.files;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Setting;

@Entry(
        id = "DELETE_RESULT_FILENAMES",
        title = "Delete filenames from result",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Takes files off the result's list. The files themselves stay.",
        inert = "foldername")
public record ForgetResultFiles(
        @Setting(tag = "", label = "Files") ResultFilter filter) implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        return previous.succeeded()
                .withFiles(previous.files().stream()
                        .filter(filter.compile(context).negate())
                        .toList());
    }
}
