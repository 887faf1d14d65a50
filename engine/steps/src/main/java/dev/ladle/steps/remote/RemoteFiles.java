package dev.ladle.steps.remote;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Predicate;

/** A connection to a file server. Relative folders start from the login's own, which is the empty text. */
public interface RemoteFiles extends Closeable {
    boolean isFolder(String folder) throws IOException;

    /** The folder above it exists. */
    void createFolder(String folder) throws IOException;

    /** The names of the files, not the folders, that pass the test. */
    List<String> files(String folder, Predicate<String> names) throws IOException;

    /** Returns only if the whole file has arrived. */
    void read(String folder, String name, OutputStream target) throws IOException;

    /** Returns only if the server has confirmed the whole file. */
    void write(String folder, String name, InputStream content, long size) throws IOException;

    void delete(String folder, String name) throws IOException;

    static String join(String folder, String name) {
        return folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
    }
}
