package dev.ladle.engine.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipFile;

/** Opens a zip archive wherever it is. */
public final class ZipFiles {
    private ZipFiles() {}

    /** One that is not a plain local file is read from a temporary copy. */
    public static ZipFile open(Location archive) throws IOException {
        Optional<Path> local = archive.path().filter(Files::isRegularFile);
        if (local.isPresent()) {
            return new ZipFile(local.get().toFile());
        }
        Path copy = Files.createTempFile("ladle-", ".zip");
        try {
            try (InputStream content = archive.read();
                    OutputStream out = Files.newOutputStream(copy)) {
                content.transferTo(out);
            }
            return new ZipFile(copy.toFile(), ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
        } catch (IOException e) {
            Files.deleteIfExists(copy);
            throw e;
        }
    }
}
