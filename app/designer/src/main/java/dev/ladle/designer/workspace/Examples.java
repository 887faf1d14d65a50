package dev.ladle.designer.workspace;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The flows that come with Ladle. They are never overwritten. */
public record Examples(Optional<Path> folder) {
    public static Examples installed() {
        return new Examples(Optional.ofNullable(System.getProperty("ladle.install"))
                .map(install -> Path.of(install, "examples").toAbsolutePath().normalize()));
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
