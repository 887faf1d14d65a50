package dev.ladle.jobs.files;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileTree;
import java.util.List;

@Entry(
        id = "ADD_RESULT_FILENAMES",
        title = "Add filenames to result",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Notes files in the result, for a later entry to mail, copy or move.")
public record AddResultFiles(
        @Setting(tag = "", label = "Files") FileSelection selection,

        @Setting(tag = "delete_all_before", label = "Forget the earlier files first")
        boolean clearFirst)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        Tally tally = Tally.tryingAll(context);
        FileTree tree = new FileTree(selection.subfolders(), true);
        for (FileSelection.Place place : selection.each(previous, context)) {
            tally.attempt(() -> tree.matching(
                            context.locate(context.expand(place.name())), context.expandPattern(place.wildcard()))
                    .forEach(found -> tally.addToResult(found.file())));
        }
        return tally.result(clearFirst ? previous.withFiles(List.of()) : previous);
    }
}
