package dev.ladle.engine.call;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.step.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds called flows among plain files, also those that were saved with a repository's folder and name. */
public final class FileFlowStore implements FlowStore {

    @Override
    public Found find(FlowReference reference, Environment caller) {
        for (Path file : candidates(reference, caller)) {
            if (Files.isRegularFile(file)) {
                return new Found(version(file), () -> KettleFiles.read(file));
            }
        }
        throw new LadleException("There is no " + (reference.extension().equals(".kjb") ? "job " : "transformation ")
                + reference + (reference.byName() ? " in the folders around this file." : ".")
                + namesake(reference, caller)
                        .map(name -> " Did you mean ${Internal.Entry.Current.Directory}/" + name + "?")
                        .orElse(""));
    }

    /** A file of that name beside the caller, as is usual once a project has left its author's machine. */
    private static Optional<String> namesake(FlowReference reference, Environment caller) {
        Path folder = folderOf(caller);
        try (Stream<Path> files = folder == null ? Stream.empty() : Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(reference.fileName()::equalsIgnoreCase)
                    .findFirst();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private static @Nullable Path folderOf(Environment caller) {
        return caller.document()
                .file()
                .map(file -> file.toAbsolutePath().getParent())
                .orElse(null);
    }

    private static List<Path> candidates(FlowReference reference, Environment caller) {
        String named = reference.toString();
        if (named.isBlank()) {
            throw new LadleException("No transformation or job is named.");
        }
        List<Path> files = new ArrayList<>();
        files.add(caller.locate(named).mount());
        // A checkout of a repository: its root is one of the folders above the caller.
        if (!named.contains(":") && (reference.byName() || !named.endsWith(reference.extension()))) {
            for (Path folder = folderOf(caller); folder != null; folder = folder.getParent()) {
                files.add(folder.resolve(named.replace('\\', '/').replaceFirst("^/+", "")));
            }
        }
        List<Path> candidates = new ArrayList<>();
        for (Path file : files) {
            if (!reference.byName() || named.endsWith(reference.extension())) {
                candidates.add(file);
            }
            candidates.add(file.getFileSystem().getPath(file + reference.extension()));
        }
        return candidates;
    }

    private static Object version(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return List.of(file, attributes.lastModifiedTime(), attributes.size());
        } catch (IOException e) {
            throw new LadleException(LadleException.describe(e), e);
        }
    }
}
