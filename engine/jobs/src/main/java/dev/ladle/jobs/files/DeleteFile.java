package dev.ladle.jobs.files;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;

@Entry(id = "DELETE_FILE", title = "Delete file", folder = EntryFolder.FILE_MANAGEMENT, help = "Deletes one file.")
public record DeleteFile(
        @Setting(tag = "filename", label = "File", kind = Kind.OUTPUT_FILE, required = true)
        String name,

        @Setting(tag = "fail_if_file_not_exists", label = "Fail if it does not exist")
        boolean failIfAbsent)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Location file = Removals.locate(name, context);
        if (file.exists() || FileOperations.isLink(file)) {
            FileOperations.delete(file);
            context.log().detailed("Deleted " + file);
        } else if (failIfAbsent) {
            context.log().error("There is no file " + file);
            return previous.decided(false);
        }
        return previous.succeeded();
    }
}
