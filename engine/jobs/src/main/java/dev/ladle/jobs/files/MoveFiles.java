package dev.ladle.jobs.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Option;
import dev.ladle.jobs.common.SuccessRule;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;
import java.time.Instant;
import java.util.List;

@Entry(
        id = "MOVE_FILES",
        title = "Move files",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Moves or renames files, or the contents of folders.")
public record MoveFiles(
        @Setting(
                tag = "arg_from_previous",
                label = "Use the previous result's rows",
                help = Route.ROWS_HELP,
                tab = "Files")
        boolean fromRows,

        @Setting(tag = "fields/field", label = "Files", appliesIf = "!fromRows")
        List<Route> routes,

        @Setting(tag = "include_subfolders", label = "Include subfolders")
        boolean subfolders,

        @Setting(
                tag = "move_empty_folders",
                label = "Move empty folders",
                help = "Only where there is no wildcard.",
                initial = "Y",
                appliesIf = "subfolders")
        boolean emptyFolders,

        @Setting(tag = "DoNotKeepFolderStructure", label = "Put all files in one folder", appliesIf = "subfolders")
        boolean flat,

        @Setting(tag = "destination_is_a_file", label = "The destination is a file", tab = "Destination")
        boolean toFile,

        @Setting(tag = "create_destination_folder", label = "Create the destination folder")
        boolean createFolder,

        @Setting(tag = "", label = "Date and time in the name")
        Stamp.OfTarget stamp,

        @Setting(tag = "iffileexists", label = "If the file exists", section = "Existing files")
        IfTaken ifTaken,

        @Setting(tag = "", label = "The other folder", appliesIf = "ifTaken=DIVERT")
        Diversion diversion,

        @Setting(tag = "success_condition", label = "Succeed if", tab = "Result")
        SuccessRule rule,

        @Setting(
                tag = "nr_errors_less_than",
                label = "Number of files",
                kind = Kind.VARIABLE_TEXT,
                initial = "10",
                appliesIf = "rule=AT_LEAST|FEW_ERRORS")
        String limit,

        @Setting(tag = "add_result_filesname", label = "Add the moved files to the result")
        boolean addToResult,

        @Setting(tag = "simulate", label = "Only simulate", help = "Logs what would be moved, and changes nothing.")
        boolean simulate)
        implements EntrySettings {

    private static final String UNIQUE_MASK = "ddMMyyyy_HHmmssSSS";

    public enum IfTaken implements AnnotatedChoice {
        @Option(code = "do_nothing", label = "Leave both")
        SKIP,
        @Option(code = "overwrite_file", label = "Replace it")
        OVERWRITE,
        @Option(code = "unique_name", label = "Use a unique name")
        RENAME,
        @Option(code = "delete_file", label = "Delete the source")
        DELETE_SOURCE,
        @Option(code = "move_file", label = "Move the source to another folder")
        DIVERT,
        @Option(code = "fail", label = "Fail")
        FAIL
    }

    /** Where a file goes whose destination is taken. */
    public record Diversion(
            @Setting(tag = "destinationFolder", label = "Folder", kind = Kind.FOLDER)
            String folder,

            @Setting(tag = "create_move_to_folder", label = "Create the folder")
            boolean create,

            @Setting(tag = "", label = "Date and time in the name")
            Stamp.OfDiverted stamp,

            @Setting(tag = "ifmovedfileexists", label = "If the file exists there too")
            IfTakenToo ifTaken) {}

    public enum IfTakenToo implements Choice {
        SKIP(IfTaken.SKIP),
        OVERWRITE(IfTaken.OVERWRITE),
        RENAME(IfTaken.RENAME),
        FAIL(IfTaken.FAIL);

        private final IfTaken action;

        IfTakenToo(IfTaken action) {
            this.action = action;
        }

        @Override
        public String code() {
            return action.code();
        }

        @Override
        public String label() {
            return action.label();
        }
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        if (ifTaken == IfTaken.DIVERT) {
            requireFolder(context.locate(context.expand(diversion.folder())), diversion.create());
        }
        Route.Rules rules = new Route.Rules(subfolders, emptyFolders, flat, toFile, true);
        Tally tally = Tally.of(context, rule, limit);
        for (Route route : Route.of(routes, fromRows, previous, context)) {
            tally.attempt(() -> {
                List<Route.Leg> legs = route.legs(rules, context);
                requireFolder(route.folder(rules, context), createFolder);
                legs.forEach(leg -> tally.attempt(() -> follow(leg, tally, context)));
            });
        }
        return tally.written(previous);
    }

    private void requireFolder(Location folder, boolean create) throws IOException {
        if (!(simulate && create)) {
            FileOperations.folder(folder, create);
        }
    }

    private void follow(Route.Leg leg, Tally tally, EntryContext context) throws IOException {
        Location source = leg.source();
        if (!source.isFolder()) {
            Location target = stamped(
                    stamp, FileOperations.parent(leg.target()), leg.target().name(), context);
            place(source, target, ifTaken, tally, context);
        } else if (!simulate && !leg.target().exists() && source.children().isEmpty()) {
            FileOperations.move(source, leg.target());
        }
    }

    private void place(Location source, Location target, IfTaken action, Tally tally, EntryContext context)
            throws IOException {
        switch (target.exists() ? action : IfTaken.OVERWRITE) {
            case SKIP -> context.log().detailed(source + " stays, because " + target + " exists.");
            case FAIL -> throw new LadleException("Cannot move " + source + ", because " + target + " exists.");
            case OVERWRITE -> move(source, target, tally, context);
            case RENAME ->
                move(
                        source,
                        Stamp.unique(target, UNIQUE_MASK, diversion.stamp().beforeExtension(), context),
                        tally,
                        context);
            case DIVERT -> {
                Location folder = context.locate(context.expand(diversion.folder()));
                place(
                        source,
                        stamped(diversion.stamp(), folder, target.name(), context),
                        diversion.ifTaken().action,
                        tally,
                        context);
            }
            case DELETE_SOURCE -> {
                FileOperations.requireDifferent(source, target);
                if (!simulate) {
                    FileOperations.delete(source);
                }
                tally.done((simulate ? "Would delete " : "Deleted ") + source + ", because " + target + " exists.");
            }
        }
    }

    private void move(Location source, Location target, Tally tally, EntryContext context) throws IOException {
        if (simulate) {
            context.log().basic("Would move " + source + " to " + target);
        } else {
            FileOperations.move(source, target);
        }
        if (addToResult) {
            tally.addToResult(target);
        }
        tally.done(source + " goes to " + target);
    }

    private static Location stamped(Stamp stamp, Location folder, String name, Environment environment) {
        return FileOperations.inside(folder, stamp.on(name, Instant.now(), environment));
    }
}
