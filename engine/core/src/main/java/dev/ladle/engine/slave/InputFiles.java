package dev.ladle.engine.slave;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.export.FlowArchive;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * Gathers the local input files that the flows of a package name by a relative path, and points the flows at their copies.
 * Only the start of a name is changed, so a variable in it that gets another value on the server finds no file, rather
 * than the wrong one.
 */
final class InputFiles {
    private static final int MOST_FILES = 9_000;
    private static final long MOST_BYTES = 1L << 30;
    private static final String OWN_FOLDER = "Internal.Entry.Current.Directory";

    private final Map<String, Path> byEntry = new TreeMap<>();
    private final List<Path> written = new ArrayList<>();
    private long bytes;

    InputFiles(List<FlowArchive.Member> flows) {
        for (FlowArchive.Member flow : flows) {
            Environment environment = Environment.of(flow.document(), flow.variables());
            FlowParts.named(flow.document(), Kind.OUTPUT_FILE)
                    .forEach(name -> local(name, environment).ifPresent(written::add));
        }
    }

    /** By their names in the package. */
    Map<String, Path> gathered() {
        return byEntry;
    }

    Document pointedAtCopies(FlowArchive.Member flow) {
        Environment environment = Environment.of(flow.document(), flow.variables());
        return FlowParts.update(flow.document(), (element, settings) -> {
            Map<String, String> moved = new HashMap<>();
            for (References.Use use : References.uses(settings)) {
                if (use.kind() == Kind.INPUT_FILE && !use.text().startsWith("${" + OWN_FOLDER + "}")) {
                    gather(use, environment).ifPresent(name -> moved.put(use.text(), name));
                }
            }
            return FlowParts.replacing(element, moved);
        });
    }

    /** Returns the setting's new text, if it names something to send. The archive has spelt out the flow's own folder. */
    private Optional<String> gather(References.Use use, Environment environment) {
        String text = use.text();
        String own = environment.variables().get(OWN_FOLDER).orElse("");
        boolean beside = own.startsWith("file:")
                && (text.equals(own) || text.startsWith(own + "/") || text.startsWith(own + "\\"));
        if (!beside && environment.expand(text).matches("(?s)([/\\\\~]|\\w+:).*|")) {
            return Optional.empty();
        }
        List<Path> files = local(text, environment)
                .filter(path -> !isWritten(path))
                .map(path -> filesAt(path, use.row(), environment))
                .orElse(List.of());
        files.forEach(this::add);
        return local(beside ? own : ".", environment)
                .filter(_ -> !files.isEmpty())
                .map(base -> "${" + OWN_FOLDER + "}/" + entryOf(base).replace("%", "%25")
                        + (beside ? text.substring(own.length()) : "/" + text));
    }

    /** What one of the flows writes must be read fresh. A writer adds a date or an extension to the name that it has. */
    private boolean isWritten(Path input) {
        return written.stream()
                .anyMatch(output -> output.startsWith(input) || input.toString().startsWith(output.toString()));
    }

    private static List<Path> filesAt(Path path, Object row, Environment environment) {
        if (!Files.isDirectory(path)) {
            return Files.isRegularFile(path) ? List.of(path) : List.of();
        }
        String mask = environment.expand(sibling(row, "filemask|wildcard"));
        int depth = sibling(row, "include_?subfolders").matches("(?i)y|true") ? Integer.MAX_VALUE : 1;
        try (Stream<Path> all = Files.walk(path, mask.isEmpty() ? 0 : depth)) {
            Predicate<String> wanted = Pattern.compile(mask).asMatchPredicate();
            return all.filter(file -> Files.isRegularFile(file) && wanted.test(String.valueOf(file.getFileName())))
                    .limit(MOST_FILES + 1)
                    .toList();
        } catch (IOException | UncheckedIOException | PatternSyntaxException e) {
            throw new LadleException(
                    "Cannot list the files to send from " + path + ": " + LadleException.describe(e), e);
        }
    }

    private static String sibling(Object row, String tag) {
        return Form.of(row.getClass()).properties().stream()
                .filter(property -> property.tag().matches("(?i)(.*/)?(" + tag + ")"))
                .map(property -> property.get(row).toString())
                .findFirst()
                .orElse("");
    }

    private void add(Path file) {
        try {
            bytes += byEntry.put(entryOf(file), file) == null ? Files.size(file) : 0;
        } catch (IOException e) {
            throw new LadleException("Cannot read " + file + ": " + LadleException.describe(e), e);
        }
        if (byEntry.size() > MOST_FILES || bytes > MOST_BYTES) {
            throw new LadleException("At most " + MOST_FILES + " input files, of 1 GB in all, can be sent along. "
                    + file + " is past that.");
        }
    }

    /** The whole path is mirrored, so that a name with .. in it still leads to its file. */
    private static String entryOf(Path file) {
        StringBuilder entry = new StringBuilder("inputs");
        file.forEach(part -> entry.append('/').append(part));
        return entry.toString();
    }

    private static Optional<Path> local(String name, Environment environment) {
        String expanded = environment.expand(name);
        boolean elsewhere = expanded.matches("(?s)\\w{2,}:.*") && !expanded.startsWith("file:");
        return expanded.isBlank() || elsewhere
                ? Optional.empty()
                : environment.locate(expanded).path();
    }
}
