package dev.ladle.steps.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.IdleSteps;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The table of files, folders and wildcards that input steps read. Nest it with an empty tag; {@link FileFacts} adds
 * the fields that describe each file.
 */
public record FileList(
        @Setting(tag = "file", interleaved = true, label = "Files")
        List<Entry> entries) {

    /** A file, or a folder and which of its files are wanted. */
    public record Entry(
            @Setting(tag = "name", label = "File or folder", kind = Kind.INPUT_FILE)
            String name,

            @Setting(tag = "filemask", label = "Wildcard", help = Wildcards.HELP, kind = Kind.VARIABLE_TEXT)
            String wildcard,

            @Setting(tag = "exclude_filemask", label = "Exclude", kind = Kind.VARIABLE_TEXT)
            String exclude,

            @Setting(tag = "file_required", label = "Required", help = "The step fails if this finds no file.")
            boolean required,

            @Setting(tag = "include_subfolders", label = "Subfolders")
            boolean subfolders) {}

    public static FileList of(String file) {
        return new FileList(List.of(new Entry(file, "", "", true, false)));
    }

    /** The file that a field of an incoming row names. It has to exist. */
    public static Location namedIn(Batch rows, int column, int row, Environment environment) {
        Location file = locatedBy(rows, column, row, environment);
        if (!file.exists()) {
            throw new LadleException(placeOf(rows, column, row) + ": there is no file " + file);
        }
        return file;
    }

    /** As {@link #namedIn}, whether it exists or not. */
    static Location locatedBy(Batch rows, int column, int row, Environment environment) {
        Object name = rows.value(column, row);
        if (name == null || name.toString().isBlank()) {
            throw new LadleException(placeOf(rows, column, row) + ": no file is named.");
        }
        return environment.locate(environment.expand(name.toString()));
    }

    private static String placeOf(Batch rows, int column, int row) {
        return "Row " + (rows.position() + row + 1) + ", field '"
                + rows.schema().field(column).name() + "'";
    }

    public boolean isEmpty() {
        return entries.stream().allMatch(entry -> entry.name().isBlank());
    }

    /** The files to read, in Kettle's order. Fails if a required entry finds none. */
    public List<Location> files(Environment environment) throws IOException {
        return find(environment, found -> !found.isFolder());
    }

    /** As {@link #files}, and fails if there are none at all. */
    public List<Location> someFiles(Environment environment) throws IOException {
        List<Location> files = files(environment);
        if (files.isEmpty()) {
            throw new LadleException(isEmpty() ? "No file is named." : "No file was found for " + shown(environment));
        }
        return files;
    }

    /** As {@link #files}, with a test that says which of a folder's files and subfolders are listed. */
    public List<Location> find(Environment environment, Predicate<Location> wanted) throws IOException {
        return find(environment, wanted, entry -> {
            throw new LadleException("No file was found for " + shown(entry, environment) + ", which is required.");
        });
    }

    /** As {@link #find(Environment, Predicate)}, but a required entry that finds nothing goes to {@code missing}. */
    public List<Location> find(Environment environment, Predicate<Location> wanted, Consumer<Entry> missing)
            throws IOException {
        List<Location> found = new ArrayList<>();
        for (Entry entry : entries) {
            String name = environment.expand(entry.name());
            if (name.isBlank()) {
                continue;
            }
            Location place = environment.locate(name);
            int before = found.size();
            if (place.isFolder()) {
                Predicate<String> names = Wildcards.of(
                        environment.expandPattern(entry.wildcard()), environment.expandPattern(entry.exclude()));
                new FileTree(entry.subfolders(), true)
                        .below(place).stream()
                                .map(FileTree.Found::file)
                                .filter(child -> names.test(child.name()) && wanted.test(child) && child.exists())
                                .forEach(found::add);
                // A folder sorts all that was found so far, as in Kettle.
                found.sort(Comparator.comparing(Location::url));
            } else if (place.exists()) {
                found.add(place);
            }
            if (entry.required() && found.size() == before) {
                missing.accept(entry);
            }
        }
        if (found.isEmpty() && !isEmpty() && environment instanceof StepContext step) {
            IdleSteps.add(step);
        }
        return found;
    }

    private String shown(Environment environment) {
        return String.join(
                "; ",
                entries.stream()
                        .filter(entry -> !environment.expand(entry.name()).isBlank())
                        .map(entry -> shown(entry, environment))
                        .toList());
    }

    private static String shown(Entry entry, Environment environment) {
        String wildcard = environment.expand(entry.wildcard());
        return environment.locate(environment.expand(entry.name()))
                + (wildcard.isEmpty() ? "" : " with the wildcard '" + wildcard + "'");
    }
}
