package dev.ladle.jobs.conditions;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.util.List;

@Entry(
        id = "FILES_EXIST",
        title = "Checks if files exist",
        folder = EntryFolder.CONDITIONS,
        help = "Succeeds if all of the files and folders exist.",
        inert = "filename")
public record FilesExist(
        @Setting(tag = "fields/field", label = "Files") List<NamedFile> files) implements EntrySettings {

    public record NamedFile(
            @Setting(tag = "name", label = "File or folder", kind = Kind.INPUT_FILE)
            String name) {}

    @Override
    public Result run(EntryContext context, Result previous) {
        return Verdicts.of(
                files.stream().allMatch(file -> new FileExists(file.name()).exists(context)), previous, context);
    }
}
