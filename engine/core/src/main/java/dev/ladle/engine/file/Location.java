package dev.ladle.engine.file;

import dev.ladle.engine.LadleException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one door to files: the place that a file setting names. Its {@code toString} is the name for messages. */
public interface Location {

    /**
     * Resolves a setting whose variables are expanded: a path, relative to the working folder if not absolute; a
     * {@code file:} URL; {@code zip:ARCHIVE!/ENTRY}; or {@code gz:FILE}. Touches no file.
     */
    static Location of(String name) {
        return of(name, Path.of(""));
    }

    /** As {@link #of(String)}, with the folder that relative paths start from. */
    static Location of(String name, Path folder) {
        if (name.isBlank()) {
            throw new LadleException("No file name is given.");
        }
        Matcher url = Pattern.compile("(?is)(file|zip|jar|gz|[a-z][a-z0-9+.-]+(?=:(?:[a-z]+:)?//)):(.*)")
                .matcher(name);
        if (!url.matches()) {
            return LocalFile.ofName(name, folder);
        }
        String scheme = url.group(1).toLowerCase(Locale.ROOT);
        return switch (scheme) {
            case "file" -> LocalFile.ofUrlPath(url.group(2), folder);
            case "zip", "jar", "gz" -> PackedFile.of(scheme, url.group(2), folder);
            // The rest of the URL may hold a password, so it is left out.
            default ->
                throw new LadleException("Ladle cannot open '" + scheme
                        + ":' addresses. It opens local files, and file:, zip: and gz: addresses.");
        };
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

    /** Starts a file that takes the place of this one when it is committed. */
    PendingFile write() throws IOException;

    /** Adds to the file in place, or creates it. */
    PendingFile append() throws IOException;

    void createParentFolder() throws IOException;
}
