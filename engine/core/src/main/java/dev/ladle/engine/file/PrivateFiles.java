package dev.ladle.engine.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Files and folders for their owner alone. On Windows the user's configuration folder is private already. */
public final class PrivateFiles {
    private PrivateFiles() {}

    /** Creates the folder if there is none. */
    public static Path folder(Path folder) throws IOException {
        return restrict(Files.createDirectories(folder), "rwx------");
    }

    /** Writes a file, and makes its folder private first. */
    public static void write(Path file, byte[] bytes) throws IOException {
        folder(file.toAbsolutePath().resolveSibling(""));
        AtomicFile.write(file, bytes);
        restrict(file, "rw-------");
    }

    private static Path restrict(Path path, String permissions) throws IOException {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions))
                : path;
    }
}
