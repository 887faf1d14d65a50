package dev.ladle.jobs.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.jobs.common.SuccessRule;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.FileTree;
import dev.ladle.steps.files.Wildcards;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

@Entry(
        id = "UNZIP",
        title = "Unzip file",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Unpacks a zip archive, or each archive in a folder. Nothing is written outside the target folder.")
public record Unzip(
        @Setting(
                tag = "isfromprevious",
                label = "Use the previous result's rows",
                tab = "Archives",
                help = "Their first two fields are the archive or folder and the wildcard for archives.")
        boolean fromRows,

        @Setting(
                tag = "zipfilename",
                label = "Archive or folder",
                kind = Kind.INPUT_FILE,
                appliesIf = "!fromRows",
                required = true)
        String archive,

        @Setting(
                tag = "wildcardSource",
                label = "Wildcard for archives",
                help = Wildcards.HELP,
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!fromRows")
        String archiveWildcard,

        @Setting(tag = Setting.LADLE, label = "Limit") Limit sizeLimit,

        @Setting(tag = "afterunzip", label = "The archive", section = "Afterwards")
        Afterwards afterwards,

        @Setting(
                tag = "movetodirectory",
                label = "Folder",
                kind = Kind.FOLDER,
                appliesIf = "afterwards=MOVE",
                required = true)
        String moveTo,

        @Setting(tag = "create_move_to_directory", label = "Create the folder", appliesIf = "afterwards=MOVE")
        boolean createMoveTo,

        @Setting(
                tag = "targetdirectory",
                label = "Target folder",
                kind = Kind.FOLDER,
                tab = "Unpacked files",
                required = true)
        String target,

        @Setting(tag = "createfolder", label = "Create the folder")
        boolean createFolder,

        @Setting(tag = "rootzip", label = "Use a subfolder named as the archive")
        boolean subfolderPerArchive,

        @Setting(tag = "wildcard", label = "Wildcard", help = Wildcards.HELP, kind = Kind.VARIABLE_TEXT)
        String wildcard,

        @Setting(tag = "wildcardexclude", label = "Exclude", kind = Kind.VARIABLE_TEXT)
        String exclude,

        @Setting(tag = "iffileexists", label = "If a file exists")
        IfTaken ifTaken,

        @Setting(tag = "setOriginalModificationDate", label = "Keep the times of last change")
        boolean keepTimes,

        @Setting(tag = "", label = "Date and time in the names", section = "Names")
        Stamp.OfArchive stamp,

        @Setting(tag = "addOriginalTimestamp", label = "Use each file's own time, not the present")
        boolean stampOwnTime,

        @Setting(tag = "success_condition", label = "Succeed if", tab = "Result")
        SuccessRule rule,

        @Setting(
                tag = "nr_limit",
                label = "Number of archives",
                kind = Kind.VARIABLE_TEXT,
                initial = "10",
                appliesIf = "rule=AT_LEAST|FEW_ERRORS")
        String limit,

        @Setting(tag = "addfiletoresult", label = "Add the unpacked files to the result")
        boolean addToResult)
        implements EntrySettings {

    /** Guards the disk against a small archive that unpacks to a vast size. */
    public record Limit(
            @Setting(
                    tag = "most_megabytes",
                    label = "Most MB per archive",
                    kind = Kind.VARIABLE_TEXT,
                    help = "If empty: 4,096, or 200 times the archive's size if that is more.")
            String megabytes) {

        void check(Location archive, List<ZipEntry> entries, Environment environment) throws IOException {
            long most =
                    environment.wholeNumber("most megabytes", megabytes, Math.max(4096, (archive.size() * 200) >> 20));
            if (entries.stream().mapToDouble(ZipEntry::getSize).sum() / (1 << 20) > most) {
                throw new LadleException(archive + " would unpack to more than " + most
                        + " MB. If that is right, raise 'Most MB per archive'.");
            }
        }
    }

    public enum IfTaken implements AnnotatedChoice {
        @Option(code = "SKIP", label = "Skip it")
        SKIP,
        @Option(code = "OVERWRITE", label = "Replace it")
        OVERWRITE,
        @Option(code = "UNIQ", label = "Use a unique name")
        RENAME,
        @Option(code = "FAIL", label = "Fail")
        FAIL,
        @Option(code = "OVERWRITE_DIFF_SIZE", label = "Replace it if the sizes differ")
        IF_OTHER_SIZE,
        @Option(code = "OVERWRITE_EQUAL_SIZE", label = "Replace it if the sizes are equal")
        IF_SAME_SIZE,
        @Option(code = "OVERWRITE_ZIP_BIG", label = "Replace it with a bigger file")
        IF_BIGGER,
        @Option(code = "OVERWRITE_ZIP_BIG_EQUAL", label = "Replace it with a file that is no smaller")
        IF_NOT_SMALLER,
        @Option(code = "OVERWRITE_ZIP_BIG_SMALL", label = "Replace it with a smaller file")
        IF_SMALLER,
        @Option(code = "OVERWRITE_ZIP_BIG_SMALL_EQUAL", label = "Replace it with a file that is no bigger")
        IF_NOT_BIGGER;

        boolean unpacks(long size, Location existing) throws IOException {
            return switch (this) {
                case SKIP -> false;
                case OVERWRITE, RENAME -> true;
                case FAIL -> throw new LadleException(existing + " already exists.");
                case IF_OTHER_SIZE -> size != existing.size();
                case IF_SAME_SIZE -> size == existing.size();
                case IF_BIGGER -> size > existing.size();
                case IF_NOT_SMALLER -> size >= existing.size();
                case IF_SMALLER -> size < existing.size();
                case IF_NOT_BIGGER -> size <= existing.size();
            };
        }
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        if (fromRows && previous.rows().size() == 0) {
            throw new LadleException("The previous result has no rows to name an archive.");
        }
        Location folder = FileOperations.folder(context.locate(context.expand(target)), createFolder);
        Afterwards.Disposal disposal = afterwards.prepare(moveTo, createMoveTo, context);
        if (!fromRows) {
            // No number of allowed errors excuses this one.
            FileOperations.existing(context.locate(context.expand(archive)));
        }
        Tally tally = Tally.of(context, rule, limit);
        FileSelection selection =
                new FileSelection(fromRows, List.of(new FileSelection.Place(archive, archiveWildcard)), false);
        for (FileSelection.Place place : selection.each(previous, context)) {
            tally.attempt(() -> archivesOf(place, context)
                    .forEach(found -> tally.attempt(() -> {
                        String stem = found.name().substring(0, Stamp.extensionStart(found.name()));
                        unzip(
                                found,
                                subfolderPerArchive ? FileOperations.inside(folder, stem) : folder,
                                tally,
                                context);
                        disposal.apply(found);
                        tally.done("Unzipped " + found);
                    })));
        }
        return tally.written(previous);
    }

    /** Kettle tries its wildcards on the whole address, so here they may match that or the name. */
    private List<Location> archivesOf(FileSelection.Place place, Environment environment) throws IOException {
        Location named = afterwards.locate(place.name(), environment);
        if (!named.isFolder()) {
            return List.of(named);
        }
        Predicate<String> wanted = Wildcards.including(environment.expandPattern(place.wildcard()));
        return new FileTree(false, false)
                .files(named, _ -> true).stream()
                        .map(FileTree.Found::file)
                        .filter(file -> wanted.test(file.name()) || wanted.test(file.toString()))
                        .toList();
    }

    private void unzip(Location file, Location folder, Tally tally, EntryContext context) throws IOException {
        try (ZipFile zip = Archives.open(file)) {
            List<ZipEntry> entries = chosen(zip, file, context);
            sizeLimit.check(file, entries, context);
            // An archive with one bad name is refused before any of it is written.
            for (ZipEntry entry : entries) {
                Archives.placeOf(entry.getName(), folder);
            }
            FileOperations.folder(folder, true);
            Instant now = Instant.now();
            for (ZipEntry entry : entries) {
                context.checkpoint();
                if (entry.isDirectory()) {
                    FileOperations.folder(Archives.placeOf(entry.getName(), folder), true);
                } else {
                    Instant moment = stampOwnTime ? Instant.ofEpochMilli(entry.getTime()) : now;
                    extract(
                            zip,
                            entry,
                            Archives.placeOf(stamp.on(entry.getName(), moment, context), folder),
                            tally,
                            context);
                }
            }
        }
    }

    private List<ZipEntry> chosen(ZipFile zip, Location file, Environment environment) {
        Predicate<String> wanted = Wildcards.including(environment.expandPattern(wildcard));
        Predicate<String> unwanted = Wildcards.excluding(environment.expandPattern(exclude));
        return zip.stream()
                .filter(entry -> {
                    String path = entry.getName();
                    List<String> names =
                            List.of(path.substring(path.lastIndexOf('/') + 1), "zip:" + file.url() + "!/" + path);
                    return entry.isDirectory()
                            || (names.stream().anyMatch(wanted)
                                    && names.stream().noneMatch(unwanted));
                })
                .map(ZipEntry.class::cast)
                .toList();
    }

    private void extract(ZipFile zip, ZipEntry entry, Location place, Tally tally, Environment environment)
            throws IOException {
        if (place.exists() && !ifTaken.unpacks(entry.getSize(), place)) {
            return;
        }
        Location file =
                ifTaken == IfTaken.RENAME ? Stamp.unique(place, "yyyyMMdd_HHmmssSSS", true, environment) : place;
        FileOperations.requireDifferent(Location.of(Path.of(zip.getName())), file);
        file.createParentFolder();
        try (PendingFile out = file.write()) {
            Archives.unpack(zip, entry, out);
            out.commit();
        }
        if (keepTimes) {
            Files.setLastModifiedTime(FileOperations.local(file), FileTime.fromMillis(entry.getTime()));
        }
        if (addToResult) {
            tally.addToResult(file);
        }
    }
}
