package dev.ladle.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

record LocalFile(Path file) implements Location {

    /** Kettle takes a backslash for a slash on every system, and files made on Windows rely on it. */
    static Location ofName(String name, Path folder) {
        try {
            return Location.of(folder.resolve(name.replace('\\', '/')));
        } catch (InvalidPathException e) {
            throw new LadleException("'" + name + "' is not a file name: " + e.getReason(), e);
        }
    }

    /** Kettle writes two to five slashes after {@code file:}, and encodes some characters or none. */
    static Location ofUrlPath(String encoded, Path folder) {
        String path = decode(encoded).replace('\\', '/');
        if (File.separatorChar == '/') {
            return ofName(path, folder);
        }
        return ofName(path.replaceFirst("^/+(?=[A-Za-z]:)", "").replaceFirst("^/{4,}", "//"), folder);
    }

    /** A plus sign, and a percent sign that starts no code, stand for themselves. */
    static String decode(String encoded) {
        return encoded.indexOf('%') < 0
                ? encoded
                : URLDecoder.decode(
                        encoded.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    @Override
    public Optional<Path> path() {
        return Optional.of(file);
    }

    @Override
    public String url() {
        String path = file.toString().replace('\\', '/').replace("%", "%25");
        return "file://" + (path.startsWith("/") ? "" : "/") + path;
    }

    @Override
    public boolean exists() {
        return Files.exists(file);
    }

    @Override
    public String name() {
        return Objects.toString(file.getFileName(), "");
    }

    @Override
    public boolean isFolder() {
        return Files.isDirectory(file);
    }

    @Override
    public List<Location> children() throws IOException {
        try (Stream<Path> children = Files.list(file)) {
            return children.<Location>map(LocalFile::new).toList();
        }
    }

    @Override
    public long size() throws IOException {
        return Files.size(file);
    }

    @Override
    public Instant modified() throws IOException {
        return Instant.ofEpochMilli(Files.getLastModifiedTime(file).toMillis());
    }

    @Override
    public InputStream read() throws IOException {
        refuseFolder();
        // Unlike with Files.newInputStream, an interrupt ends a wait for a pipe.
        return Channels.newInputStream(FileChannel.open(file));
    }

    @Override
    public PendingFile write() throws IOException {
        refuseFolder();
        return AtomicFile.open(file);
    }

    @Override
    public PendingFile append() throws IOException {
        refuseFolder();
        return AtomicFile.append(file);
    }

    @Override
    public void createParentFolder() throws IOException {
        Path parent = file.getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            if (Files.exists(parent)) {
                throw new IOException(parent + " is a file, not a folder");
            }
            Files.createDirectories(parent);
        }
    }

    // A record's own equals and hashCode are linked at their first call, which would cost every run 10 ms.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LocalFile local && file.equals(local.file);
    }

    @Override
    public int hashCode() {
        return file.hashCode();
    }

    @Override
    public String toString() {
        return file.toString();
    }

    private void refuseFolder() throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not a file");
        }
    }
}
