package dev.ladle.jobs.files;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.SuccessRule;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileAction;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;

@Entry(
        id = "COPY_MOVE_RESULT_FILENAMES",
        title = "Process result filenames",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Copies, moves or deletes the files that the result lists.",
        inert = "foldername")
public record ProcessResultFiles(
        @Setting(tag = "action", label = "Action") FileAction action,

        @Setting(tag = "", label = "Files") ResultFilter filter,

        @Setting(
                tag = "destination_folder",
                label = "Folder",
                kind = Kind.FOLDER,
                section = "Destination",
                appliesIf = "action=COPY|MOVE",
                required = true)
        String destination,

        @Setting(tag = "CreateDestinationFolder", label = "Create the folder", appliesIf = "action=COPY|MOVE")
        boolean createFolder,

        @Setting(tag = "OverwriteFile", label = "Replace existing files", appliesIf = "action=COPY|MOVE")
        boolean overwrite,

        @Setting(tag = "", label = "Date and time in the name", appliesIf = "action=COPY|MOVE")
        Stamp.OfTarget stamp,

        @Setting(
                tag = "RemovedSourceFilename",
                label = "Take the sources off the result",
                initial = "Y",
                section = "Result",
                appliesIf = "action=COPY|MOVE")
        boolean forgetSources,

        @Setting(
                tag = "AddDestinationFilename",
                label = "Add the new files to the result",
                initial = "Y",
                appliesIf = "action=COPY|MOVE")
        boolean addToResult,

        @Setting(tag = "success_condition", label = "Succeed if")
        SuccessRule rule,

        @Setting(
                tag = "nr_errors_less_than",
                label = "Number of files",
                kind = Kind.VARIABLE_TEXT,
                initial = "10",
                appliesIf = "rule=AT_LEAST|FEW_ERRORS")
        String limit)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Location folder = action == FileAction.DELETE
                ? null
                : FileOperations.folder(context.locate(context.expand(destination)), createFolder);
        Tally tally = Tally.of(context, rule, limit);
        Set<ResultFile> forgotten = new HashSet<>();
        // As in Kettle, a wildcard that a variable leaves empty takes no file rather than all.
        previous.files().stream()
                .filter(filter.hasEmptiedWildcard(context) ? _ -> false : filter.compile(context))
                .forEach(file -> tally.attempt(() -> {
                    Location source = FileOperations.existing(context.locate(file.url()));
                    if (folder == null) {
                        FileOperations.delete(source);
                        tally.done("Deleted " + source);
                        forgotten.add(file);
                    } else if (transfer(source, folder, tally, context) && forgetSources) {
                        forgotten.add(file);
                    }
                }));
        return tally.written(previous.withFiles(previous.files().stream()
                .filter(file -> !forgotten.contains(file))
                .toList()));
    }

    private boolean transfer(Location source, Location folder, Tally tally, Environment environment)
            throws IOException {
        Location target = FileOperations.inside(folder, stamp.on(source.name(), Instant.now(), environment));
        if (target.exists() && !overwrite) {
            return false;
        }
        action.transfer(source, target);
        if (addToResult) {
            tally.addToResult(target);
        }
        tally.done(source + " goes to " + target);
        return true;
    }
}
