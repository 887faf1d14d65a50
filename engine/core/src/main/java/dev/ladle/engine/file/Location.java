package dev.ladle.engine.file;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The one door to files: the place that a file setting names. Its {@code toString} is the name for messages. */
public interface Location {

    /**
     * Resolves a setting whose variables are expanded: a path, relative to the working folder if not absolute; a
     * {@code file:} URL; {@code zip:ARCHIVE!/ENTRY}; {@code gz:FILE}; or a URL of a {@link FileProvider}. Touches no file.
     */
    static Location of(String name) {
        return of(name, Path.of(""));
    }

    /** As {@link #of(String)}, with the folder that relative paths start from. */
    static Location of(String name, Path folder) {
        return of(name, folder, Variables.NONE);
    }

    /** As {@link #of(String, Path)}, with the variables that a {@link FileProvider} takes its settings from. */
    static Location of(String name, Path folder, Variables variables) {
        if (name.isBlank()) {
            throw new LadleException("No file name is given.");
        }
        return Schemes.locate(name, folder, variables);
    }

    static Location of(Path path) {
        return new LocalFile(path.toAbsolutePath().normalize());
    }

    /** The absolute path, if this is a plain file of this machine. */
    Optional<Path> path();

    /** The address as Kettle writes it, which {@link #of(String)} reads back. */
    String url();

    /** A path to read it by, and to find its neighbours by. That of a zip's entry lies in the archive's own file system. */
    default Path mount() {
        return path().orElseThrow(() -> new LadleException(this + " is not a file of this machine."));
    }

    boolean exists();

    /** The last part of the path. */
    String name();

    /** Whether this holds other files: a folder, or an archive or a folder in one behind a {@code zip:} address. */
    boolean isFolder();

    /** What a folder holds, files and folders, in no particular order. */
    List<Location> children() throws IOException;

    /** In bytes; unpacked, for a packed file. */
    long size() throws IOException;

    Instant modified() throws IOException;

    /** Does no buffering. */
    InputStream read() throws IOException;

    /** For reading at any position. */
    default SeekableByteChannel channel() throws IOException {
        return Files.newByteChannel(mount());
    }

    /** Starts a file that takes the place of this one when it is committed. */
    PendingFile write() throws IOException;

    /** Adds to the file in place, or creates it. */
    PendingFile append() throws IOException;

    void createParentFolder() throws IOException;
}
