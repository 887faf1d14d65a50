package dev.ladle.jobs.files;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.file.StoredFile;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

@Entry(
        id = "CREATE_FILE",
        title = "Create file",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Creates an empty file, and its folder. A file that exists is left as it is.")
public record CreateFile(
        @Setting(tag = "filename", label = "File", kind = Kind.OUTPUT_FILE, required = true)
        String name,

        @Setting(tag = "fail_if_file_exists", label = "Fail if it exists", initial = "Y")
        boolean failIfExists,

        @Setting(tag = "add_filename_result", label = "Add it to the result")
        boolean addToResult)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Location file = context.locate(context.expand(name));
        boolean existed = file.exists();
        if (!existed) {
            file.createParentFolder();
            create(file);
        } else if (failIfExists) {
            context.log().error(file + " already exists.");
        }
        return previous.plusFiles(addToResult ? List.of(context.resultFile(file)) : List.of())
                .decided(!(existed && failIfExists));
    }

    private static void create(Location file) throws IOException {
        if (file instanceof StoredFile) {
            try (PendingFile empty = file.write()) {
                empty.commit();
            }
        } else {
            Files.createFile(FileOperations.local(file));
        }
    }
}
