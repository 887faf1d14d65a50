package dev.ladle.jobs.conditions;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.FileTree;
import dev.ladle.steps.files.Wildcards;
import java.io.IOException;
import java.util.function.Predicate;

@Entry(
        id = "FOLDER_IS_EMPTY",
        title = "Check if a folder is empty",
        folder = EntryFolder.CONDITIONS,
        help = "Succeeds if a folder holds no files. Folders in it do not count.")
public record FolderIsEmpty(
        @Setting(tag = "foldername", label = "Folder", kind = Kind.FOLDER, required = true)
        String name,

        @Setting(tag = "include_subfolders", label = "Look in subfolders")
        boolean subfolders,

        @Setting(tag = "specify_wildcard", label = "Count only some files")
        boolean filtered,

        @Setting(
                tag = "wildcard",
                label = "Wildcard",
                help = Wildcards.HELP,
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "filtered")
        String wildcard)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Location folder = FileOperations.folder(context.locate(context.expand(name)), false);
        Predicate<String> names = Wildcards.including(filtered ? context.expandPattern(wildcard) : "");
        return Verdicts.of(new FileTree(subfolders, true).files(folder, names).isEmpty(), previous, context);
    }
}
