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

@Entry(
        id = "CREATE_FOLDER",
        title = "Create a folder",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Creates a folder, and those above it.")
public record CreateFolder(
        @Setting(tag = "foldername", label = "Folder", kind = Kind.FOLDER, required = true)
        String name,

        @Setting(tag = "fail_of_folder_exists", label = "Fail if it exists", initial = "Y")
        boolean failIfExists)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Location folder = context.locate(context.expand(name));
        if (failIfExists && folder.exists()) {
            context.log().error(folder + " already exists.");
            return previous.decided(false);
        }
        FileOperations.folder(folder, true);
        return previous.succeeded();
    }
}
