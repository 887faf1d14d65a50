package dev.ladle.jobs.files;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.FileTree;
import java.io.IOException;

@Entry(
        id = "DELETE_FILES",
        title = "Delete files",
        folder = EntryFolder.FILE_MANAGEMENT,
        help =
                "Deletes files, or those in a folder that match a wildcard. Folders stay, and links to them are not entered.")
public record DeleteFiles(
        @Setting(tag = "", label = "Files") FileSelection selection) implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        Tally tally = Tally.tryingAll(context);
        for (FileSelection.Place place : selection.each(previous, context)) {
            if (!context.expand(place.name()).isBlank()) {
                tally.attempt(() ->
                        delete(Removals.locate(place.name(), context), context.expandPattern(place.wildcard()), tally));
            }
        }
        return tally.result(previous);
    }

    private void delete(Location place, String wildcard, Tally tally) throws IOException {
        if (!place.exists()) {
            return;
        }
        for (FileTree.Found found : new FileTree(selection.subfolders(), false).matching(place, wildcard)) {
            tally.attempt(() -> {
                FileOperations.delete(found.file());
                tally.done("Deleted " + found.file());
            });
        }
    }
}
