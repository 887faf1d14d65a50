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
import java.io.IOException;
import java.util.List;

@Entry(
        id = "COPY_FILES",
        title = "Copy files",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Copies files, or the contents of folders.",
        inert = {"source_configuration_name", "destination_configuration_name"})
public record CopyFiles(
        @Setting(
                tag = "arg_from_previous",
                label = "Use the previous result's rows",
                help = Route.ROWS_HELP,
                tab = "Files")
        boolean fromRows,

        @Setting(tag = "fields/field", label = "Files", appliesIf = "!fromRows")
        List<Route> routes,

        @Setting(tag = "include_subfolders", label = "Include subfolders", tab = "Options")
        boolean subfolders,

        @Setting(
                tag = "copy_empty_folders",
                label = "Copy empty folders",
                help = "Only where there is no wildcard.",
                initial = "Y",
                appliesIf = "subfolders")
        boolean emptyFolders,

        @Setting(tag = "destination_is_a_file", label = "The destination is a file")
        boolean toFile,

        @Setting(tag = "create_destination_folder", label = "Create the destination folder")
        boolean createFolder,

        @Setting(tag = "overwrite_files", label = "Replace existing files")
        boolean overwrite,

        @Setting(tag = "remove_source_files", label = "Delete each source that was copied")
        boolean removeSources,

        @Setting(tag = "add_result_filesname", label = "Add the copies to the result")
        boolean addToResult)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        Route.Rules rules = new Route.Rules(subfolders, emptyFolders, false, toFile, removeSources);
        Tally tally = Tally.tryingAll(context);
        for (Route route : Route.of(routes, fromRows, previous, context)) {
            tally.attempt(() -> {
                List<Route.Leg> legs = route.legs(rules, context);
                FileOperations.folder(route.folder(rules, context), createFolder);
                legs.forEach(leg -> tally.attempt(() -> copy(leg.source(), leg.target(), tally)));
            });
        }
        return tally.result(previous);
    }

    private void copy(Location source, Location target, Tally tally) throws IOException {
        if (source.isFolder()) {
            FileOperations.folder(target, true);
        } else if (overwrite || !target.exists()) {
            FileOperations.copy(source, target);
            if (removeSources) {
                FileOperations.delete(source);
            }
            if (addToResult) {
                tally.addToResult(target);
            }
            tally.done("Copied " + source + " to " + target);
        }
    }
}
