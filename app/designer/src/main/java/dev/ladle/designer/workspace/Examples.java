package dev.ladle.designer.workspace;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The flows that come with Ladle. They are never overwritten. */
public record Examples(Optional<Path> folder) {
    private static final Pattern NEIGHBOUR =
            Pattern.compile("\\$\\{Internal\\.Entry\\.Current\\.Directory}/([^<\\s]+)<");

    public static Examples installed() {
        return new Examples(Optional.ofNullable(System.getProperty("ladle.install"))
                .map(install -> Path.of(install, "examples").toAbsolutePath().normalize()));
    }

    /**
     * Copies the files that an example names beside itself to the folder that it is saved in, and those that they name.
     * Returns those that were left as they are, since other files of their names are there.
     */
    List<Path> copyNeighbours(Document example, Path to) throws IOException {
        List<Path> different = new ArrayList<>();
        Path from = example.file().filter(this::contains).map(Path::getParent).orElse(null);
        Deque<Document> open = new ArrayDeque<>(List.of(example));
        Set<String> seen = new HashSet<>();
        while (from != null && !open.isEmpty()) {
            for (String name : NEIGHBOUR
                    .matcher(open.remove().toString())
                    .results()
                    .map(match -> match.group(1))
                    .filter(seen::add)
                    .toList()) {
                Path source = from.resolve(name).normalize();
                Path copy = to.resolve(name);
                if (!source.startsWith(from) || !Files.isRegularFile(source)) {
                    continue;
                }
                if (!Files.exists(copy)) {
                    Files.createDirectories(copy.resolveSibling(""));
                    Files.write(copy, Files.readAllBytes(source));
                } else if (Files.mismatch(source, copy) >= 0) {
                    different.add(copy);
                }
                if (name.endsWith(".ktr") || name.endsWith(".kjb")) {
                    open.add(KettleFiles.read(source));
                }
            }
        }
        return different;
    }

    public boolean contains(Path file) {
        return folder.filter(file::startsWith).isPresent();
    }

    /** In the order of their paths. Reads the disk. */
    public List<Document> read() throws IOException {
        if (folder.filter(Files::isDirectory).isEmpty()) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder.orElseThrow(), 2)) {
            return files.filter(file -> file.toString().matches(".*\\.(ktr|kjb)"))
                    .sorted()
                    .map(KettleFiles::read)
                    .toList();
        }
    }
}
