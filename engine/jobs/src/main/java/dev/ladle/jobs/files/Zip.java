package dev.ladle.jobs.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.StoredFile;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.jobs.common.SuccessRule;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.FileTree;
import dev.ladle.steps.files.Wildcards;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.Deflater;

@Entry(
        id = "ZIP_FILE",
        title = "Zip file",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Packs a file, or the files of a folder, into a zip archive.")
public record Zip(
        @Setting(
                tag = "isfromprevious",
                label = "Use the previous result's rows",
                tab = "Files",
                help = "Their first four fields are the source, the wildcard, the exclusion and the archive.")
        boolean fromRows,

        @Setting(
                tag = "sourcedirectory",
                label = "File or folder",
                kind = Kind.FOLDER,
                appliesIf = "!fromRows",
                required = true)
        String source,

        @Setting(
                tag = "wildcard",
                label = "Wildcard",
                help = Wildcards.HELP,
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!fromRows")
        String wildcard,

        @Setting(tag = "wildcardexclude", label = "Exclude", kind = Kind.VARIABLE_TEXT, appliesIf = "!fromRows")
        String exclude,

        @Setting(tag = "include_subfolders", label = "Include subfolders", initial = "Y")
        boolean subfolders,

        @Setting(
                tag = "stored_source_path_depth",
                label = "Parts of the path to keep",
                kind = Kind.VARIABLE_TEXT,
                help = "For a row that names one file: 1 keeps its name, 2 its folder too, and 0 its whole path.",
                initial = "1",
                appliesIf = "fromRows")
        String depth,

        @Setting(tag = "afterzip", label = "The zipped files", section = "Afterwards")
        Afterwards afterwards,

        @Setting(
                tag = "movetodirectory",
                label = "Folder",
                kind = Kind.FOLDER,
                appliesIf = "afterwards=MOVE",
                required = true)
        String moveTo,

        @Setting(tag = "createMoveToDirectory", label = "Create the folder", appliesIf = "afterwards=MOVE")
        boolean createMoveTo,

        @Setting(
                tag = "zipfilename",
                label = "Archive",
                kind = Kind.OUTPUT_FILE,
                tab = "Archive",
                appliesIf = "!fromRows",
                required = true)
        String archive,

        @Setting(tag = "", label = "Date and time in the name", appliesIf = "!fromRows")
        Stamp.OfArchive stamp,

        @Setting(tag = "createparentfolder", label = "Create the archive's folder", section = "Writing")
        boolean createFolder,

        @Setting(tag = "ifzipfileexists", label = "If the archive exists", initial = "2", absent = "-1")
        IfTaken ifTaken,

        @Setting(tag = "compressionrate", label = "Compression", absent = "1")
        Compression compression,

        @Setting(tag = "addfiletoresult", label = "Add the archive to the result")
        boolean addToResult)
        implements EntrySettings {

    public enum IfTaken implements AnnotatedChoice {
        @Option(code = "0", label = "Use a unique name")
        RENAME,
        @Option(code = "1", label = "Add to it")
        APPEND,
        @Option(code = "2", label = "Do nothing")
        SKIP,
        @Option(code = "3", label = "Fail")
        FAIL,
        @Option(code = "-1", label = "Replace it")
        OVERWRITE
    }

    public enum Compression implements AnnotatedChoice {
        @Option(code = "0", label = "None")
        NONE,
        @Option(code = "1", label = "Normal", aliases = "-1")
        NORMAL,
        @Option(code = "2", label = "Smallest")
        SMALLEST,
        @Option(code = "3", label = "Fastest")
        FASTEST;

        int level() {
            return switch (this) {
                case NONE -> Deflater.NO_COMPRESSION;
                case NORMAL -> Deflater.DEFAULT_COMPRESSION;
                case SMALLEST -> Deflater.BEST_COMPRESSION;
                case FASTEST -> Deflater.BEST_SPEED;
            };
        }
    }

    private record Order(String source, String wildcard, String exclude, String archive) {}

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Afterwards.Disposal disposal = afterwards.prepare(moveTo, createMoveTo, context);
        Iterable<Order> orders = fromRows
                ? PreviousRow.each(
                        previous, context, row -> new Order(row.text(0), row.text(1), row.text(2), row.text(3)))
                : List.of(new Order(
                        source, wildcard, exclude, stamp.on(context.expand(archive), Instant.now(), context)));
        Tally tally = Tally.of(context, SuccessRule.NO_ERRORS, "");
        for (Order order : orders) {
            if (fromRows && (order.source().isEmpty() || order.archive().isEmpty())) {
                context.log().error("A row that names no source or no archive is skipped.");
                continue;
            }
            tally.attempt(() -> {
                Location written = zip(order, disposal, context);
                if (addToResult) {
                    tally.addToResult(written);
                }
            });
        }
        return tally.result(previous);
    }

    private Location zip(Order order, Afterwards.Disposal disposal, EntryContext context) throws IOException {
        Location from = afterwards.locate(order.source(), context);
        Location named = context.locate(order.archive());
        if (named.exists() && ifTaken == IfTaken.FAIL) {
            throw new LadleException(named + " already exists.");
        }
        if (named.exists() && ifTaken == IfTaken.SKIP) {
            context.log().basic("Nothing is zipped, because " + named + " exists.");
            return named;
        }
        FileOperations.requireDifferent(from, named);
        List<FileTree.Found> files = from.isFolder()
                ? choose(from, order, named, context)
                : List.of(new FileTree.Found(from, fromRows ? storedPath(from, context) : from.name()));
        Location target = ifTaken == IfTaken.RENAME ? Stamp.unique(named, "_yyyyMMdd_HHmmssSSS", true, context) : named;
        FileOperations.folder(FileOperations.parent(target), createFolder);
        Archives.write(target, ifTaken == IfTaken.APPEND, files, compression.level());
        for (FileTree.Found found : files) {
            disposal.apply(found.file());
        }
        context.log().detailed("Zipped " + files.size() + " files into " + target);
        return target;
    }

    private List<FileTree.Found> choose(Location folder, Order order, Location target, Environment environment)
            throws IOException {
        Predicate<String> wanted = Wildcards.including(environment.expandPattern(order.wildcard()));
        Predicate<String> unwanted = Wildcards.excluding(environment.expandPattern(order.exclude()));
        List<FileTree.Found> all = new FileTree(subfolders, afterwards == Afterwards.KEEP).files(folder, _ -> true);
        List<FileTree.Found> chosen = new ArrayList<>();
        for (FileTree.Found found : all) {
            String name = found.file().name();
            boolean excluded = unwanted.test(name) || (subfolders && unwanted.test("/" + found.relative()));
            if (wanted.test(name) && !excluded && !FileOperations.isSame(found.file(), target)) {
                chosen.add(found);
            }
        }
        // As in Kettle, a wildcard that matches nothing gives an empty archive unless subfolders are searched.
        if ((subfolders ? chosen : all).isEmpty()) {
            throw new LadleException("There is no file to zip in " + folder);
        }
        return chosen;
    }

    /** Spoon writes the depth with an example after it. */
    private String storedPath(Location file, Environment environment) {
        long kept =
                environment.wholeNumber("path depth", environment.expand(depth).replaceFirst("\\s*:.*", ""), 1);
        Path path = file instanceof StoredFile stored ? Path.of(stored.pathInStore()) : FileOperations.local(file);
        int parts = path.getNameCount();
        return path.subpath(kept <= 0 ? 0 : (int) Math.max(0, parts - kept), parts)
                .toString()
                .replace(File.separatorChar, '/');
    }
}
