package dev.ladle.engine.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A bucket, container or cluster, whose files {@link StoredFile} gives to every step and entry. A path has no slash at
 * either end, and the root's is empty. Methods run in the plugin's context and may throw what their library throws.
 */
public interface FileStore {
    /**
     * A file or folder as it was when it was looked at.
     *
     * @param version changes whenever the content does
     */
    record Item(String path, boolean isFolder, long size, Instant modified, String version) {
        public static Item folder(String path) {
            return new Item(path, true, 0, Instant.EPOCH, "");
        }
    }

    /** A file on its way to the store. */
    interface Upload {
        /** Sends the next bytes. All parts but the last have 8 MB or more, and only the last makes the file appear. */
        void add(Path part, boolean last) throws IOException;

        /** Removes the parts that were sent. */
        void abort() throws IOException;
    }

    /** The root's URL, with no credentials and no slash after the host. */
    String address();

    Optional<Item> find(String path) throws IOException;

    List<Item> list(String folder) throws IOException;

    /** Fails if the file no longer has this version. Closing the stream early must not fetch the rest. */
    InputStream read(Item file, long from) throws IOException;

    Upload upload(String path) throws IOException;

    void createFolder(String path) throws IOException;

    /** A file or an empty folder. */
    void delete(Item item) throws IOException;

    /** The cause of a failure, in words that hold no secret. */
    String explain(Exception failure);

    /** What a store with real folders can do beyond one of objects. */
    interface Tree extends FileStore {
        /** Creates the file if need be. */
        void append(String path, Path bytes) throws IOException;

        /** Replaces a file that is already there. */
        void rename(String from, String to) throws IOException;
    }
}
