package dev.ladle.jobs.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.FileTree;
import dev.ladle.steps.files.Wildcards;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A row of the table of Copy files and Move files. */
public record Route(
        @Setting(tag = "source_filefolder", label = "From file or folder", kind = Kind.INPUT_FILE)
        String source,

        @Setting(tag = "destination_filefolder", label = "To", kind = Kind.FOLDER)
        String destination,

        @Setting(tag = "wildcard", label = "Wildcard", help = Wildcards.HELP, kind = Kind.VARIABLE_TEXT)
        String wildcard) {

    static final String ROWS_HELP = "Their first three fields are the source, the destination and the wildcard.";

    /** A file or an empty folder, and where it goes. */
    record Leg(Location source, Location target) {}

    /** How a route is followed. */
    record Rules(boolean subfolders, boolean emptyFolders, boolean flat, boolean toFile, boolean removes) {}

    /** The routes that have both ends. */
    static Iterable<Route> of(List<Route> own, boolean fromRows, Result previous, Environment environment) {
        return () -> (fromRows
                        ? PreviousRow.all(previous, environment)
                                .map(row -> new Route(row.text(0), row.text(1), row.text(2)))
                        : own.stream().map(Route::withoutMarks))
                .filter(route ->
                        !route.source().isEmpty() && !route.destination().isEmpty())
                .iterator();
    }

    /** Spoon marks each name that has no file system chosen. */
    private Route withoutMarks() {
        String mark = "^EMPTY_(SOURCE|DEST)_URL-\\d+-";
        return new Route(source.replaceFirst(mark, ""), destination.replaceFirst(mark, ""), wildcard);
    }

    /** The folder that has to be there. */
    Location folder(Rules rules, Environment environment) {
        Location to = environment.locate(environment.expand(destination));
        return rules.toFile() && !to.isFolder() ? FileOperations.parent(to) : to;
    }

    /** The files, and then the folders from the deepest up. Changes nothing. */
    List<Leg> legs(Rules rules, Environment environment) throws IOException {
        Location from = FileOperations.existing(
                rules.removes()
                        ? Removals.locate(source, environment)
                        : environment.locate(environment.expand(source)));
        Location to = environment.locate(environment.expand(destination));
        if (rules.toFile() && from.isFolder()) {
            throw new LadleException(from + " is a folder, but the destination is set to be a file.");
        }
        if (rules.toFile() && !to.isFolder()) {
            return List.of(new Leg(from, to));
        }
        String mask = environment.expandPattern(wildcard);
        FileTree tree = new FileTree(rules.subfolders(), !rules.removes());
        List<FileTree.Found> found = new ArrayList<>(tree.matching(from, mask));
        if (rules.subfolders() && rules.emptyFolders() && mask.isEmpty() && from.isFolder()) {
            tree.below(from).reversed().stream()
                    .filter(each -> each.file().isFolder())
                    .forEach(found::add);
        }
        // A destination inside the source would otherwise sink one level deeper with each run.
        String arrived = to.url() + "/";
        boolean nested = arrived.startsWith(from.url() + "/") && !to.equals(from);
        return found.stream()
                .filter(each -> !nested || !(each.file().url() + "/").startsWith(arrived))
                .map(each -> new Leg(
                        each.file(),
                        FileOperations.inside(to, rules.flat() ? each.file().name() : each.relative())))
                .toList();
    }
}
