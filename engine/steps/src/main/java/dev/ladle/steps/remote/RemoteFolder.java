package dev.ladle.steps.remote;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A folder of a server, and the rules of a transfer that all protocols share. */
public record RemoteFolder(RemoteFiles server, String path) {
    private static final Pattern NOT_A_PLAIN_NAME = Pattern.compile("(?s)\\.{0,2}|.*[/\\\\\\p{Cntrl}].*");

    public static RemoteFolder open(RemoteFiles server, String path, boolean create) throws IOException {
        if (!path.isEmpty() && !server.isFolder(path)) {
            if (!create) {
                throw new LadleException("The server has no folder " + path);
            }
            String trimmed = path.replaceFirst("/+$", "");
            open(server, trimmed.substring(0, Math.max(0, trimmed.lastIndexOf('/'))), true);
            server.createFolder(trimmed);
        }
        return new RemoteFolder(server, path);
    }

    public List<String> files(Predicate<String> names) throws IOException {
        return server.files(path, names).stream().sorted().toList();
    }

    /** The target is replaced only when the whole file has arrived. */
    public void download(String name, Location target) throws IOException {
        try (PendingFile out = target.write()) {
            server.read(path, plain(name), out);
            out.commit();
        } catch (IOException e) {
            throw failure("download", name, e);
        }
    }

    public void upload(Location source, String name) throws IOException {
        try (InputStream in = source.read()) {
            upload(in, source.size(), name);
        }
    }

    public void upload(InputStream content, long size, String name) {
        try {
            server.write(path, plain(name), content, size);
        } catch (IOException e) {
            throw failure("upload", name, e);
        }
    }

    public void delete(String name) {
        try {
            server.delete(path, plain(name));
        } catch (IOException e) {
            throw failure("delete", name, e);
        }
    }

    /** Refuses a name that could lead out of a folder, or add a line to a protocol. */
    public static String plain(String name) {
        if (NOT_A_PLAIN_NAME.matcher(name).matches()) {
            throw new LadleException("'" + name.replaceAll("\\p{Cntrl}", "?") + "' is not a plain file name.");
        }
        return name;
    }

    private LadleException failure(String verb, String name, IOException cause) {
        return new LadleException(
                "Cannot " + verb + " " + RemoteFiles.join(path, name) + ": " + LadleException.describe(cause), cause);
    }
}
