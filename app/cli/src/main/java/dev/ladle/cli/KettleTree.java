package dev.ladle.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the transformations and jobs that a command's paths stand for. */
final class KettleTree {
    private KettleTree() {}

    static boolean isKettleFile(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return !name.startsWith("-") && (lower.endsWith(".ktr") || lower.endsWith(".kjb"));
    }

    /** Files as they are given, and those under each folder in the order of their names. */
    static List<Path> files(List<Path> paths) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            if (!Files.isDirectory(path)) {
                files.add(path);
                continue;
            }
            // The dot makes a link to a folder count as the folder.
            try (Stream<Path> under = Files.walk(Files.isSymbolicLink(path) ? path.resolve(".") : path)) {
                under.filter(file -> isKettleFile(file.toAbsolutePath().toString()) && Files.isRegularFile(file))
                        .sorted()
                        .forEach(files::add);
            }
        }
        return files;
    }
}
