package dev.ladle.jobs.files;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.jobs.common.SuccessRule;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileOperations;
import java.util.List;

@Entry(
        id = "DELETE_FOLDERS",
        title = "Delete folders",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Deletes folders with all that they hold. Links are deleted, and not what they point to.")
public record DeleteFolders(
        @Setting(
                tag = "arg_from_previous",
                label = "Use the previous result's rows",
                help = "Their first field is the folder.")
        boolean fromRows,

        @Setting(tag = "fields/field", label = "Folders", appliesIf = "!fromRows")
        List<NamedFolder> folders,

        @Setting(tag = "success_condition", label = "Succeed if", section = "Result")
        SuccessRule rule,

        @Setting(
                tag = "limit_folders",
                label = "Number of folders",
                kind = Kind.VARIABLE_TEXT,
                initial = "10",
                appliesIf = "rule=AT_LEAST|FEW_ERRORS")
        String limit)
        implements EntrySettings {

    public record NamedFolder(
            @Setting(tag = "name", label = "Folder", kind = Kind.FOLDER)
            String name) {}

    @Override
    public Result run(EntryContext context, Result previous) {
        Tally tally = Tally.of(context, rule, limit);
        for (NamedFolder named :
                fromRows ? PreviousRow.each(previous, context, row -> new NamedFolder(row.text(0))) : folders) {
            if (context.expand(named.name()).isBlank()) {
                context.log().basic("A folder with no name is skipped.");
                continue;
            }
            tally.attempt(() -> {
                Location folder = Removals.locate(named.name(), context);
                if (folder.exists()) {
                    Removals.deleteTree(FileOperations.folder(folder, false), context);
                }
                tally.done(folder + " is gone.");
            });
        }
        return tally.deleted(previous);
    }
}
