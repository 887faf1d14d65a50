package dev.ladle.jobs.conditions;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

@Entry(
        id = "FILE_EXISTS",
        title = "File exists",
        folder = EntryFolder.CONDITIONS,
        help = "Succeeds if a file or folder exists.")
public record FileExists(
        @Setting(tag = "filename", label = "File or folder", kind = Kind.INPUT_FILE, required = true)
        String name) implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        return previous.decided(exists(context));
    }

    boolean exists(EntryContext context) {
        Location file = context.locate(context.expand(name));
        boolean exists = file.exists();
        context.log().detailed(file + (exists ? " exists." : " does not exist."));
        return exists;
    }
}
