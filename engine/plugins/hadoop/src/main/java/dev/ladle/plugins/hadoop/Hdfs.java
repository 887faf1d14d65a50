package dev.ladle.plugins.hadoop;

import dev.ladle.engine.file.FileStore;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** A cluster as one user sees it. Only the host may be needed. */
record Hdfs(String host, String user, String configurationFolder) implements FileStore.Tree {
    /** Each has threads and connections, and is kept for later runs. */
    private static final Map<Hdfs, DistributedFileSystem> CLIENTS = new HashMap<>();

    /** HDFS lets only one writer have a file, and several steps may append to it. */
    private static final Object APPENDING = new Object();

    @Override
    public String address() {
        return "hdfs://" + host;
    }

    @Override
    public Optional<Item> find(String path) throws IOException {
        return status(path).map(status -> item(path, status));
    }

    @Override
    public List<Item> list(String folder) throws IOException {
        return Stream.of(client().listStatus(place(folder)))
                .map(status -> item(status.getPath().toUri().getPath().substring(1), status))
                .toList();
    }

    @Override
    public InputStream read(Item file, long from) throws IOException {
        FSDataInputStream content = client().open(place(file.path()));
        try {
            if (!find(file.path()).equals(Optional.of(file))) {
                throw new IOException("it was replaced or added to while it was being read.");
            }
            content.seek(from);
            return content;
        } catch (IOException e) {
            content.close();
            throw e;
        }
    }

    /** Writes a hidden file beside the target, and renames it. */
    @Override
    public Upload upload(String path) throws IOException {
        String partial = path.substring(0, path.lastIndexOf('/') + 1) + ".ladle-" + UUID.randomUUID() + ".part";
        OutputStream out = client().createFile(place(partial)).build();
        return new Upload() {
            @Override
            public void add(Path part, boolean last) throws IOException {
                Files.copy(part, out);
                if (last) {
                    out.close();
                    Optional<FileStatus> old = status(path);
                    if (old.isPresent()) {
                        client().setPermission(place(partial), old.get().getPermission());
                    }
                    rename(partial, path);
                }
            }

            @Override
            public void abort() throws IOException {
                try {
                    out.close();
                } finally {
                    client().delete(place(partial), false);
                }
            }
        };
    }

    @Override
    public void append(String path, Path bytes) throws IOException {
        synchronized (APPENDING) {
            try (OutputStream out = status(path).isPresent()
                    ? client().append(place(path))
                    : client().createFile(place(path)).overwrite(false).build()) {
                Files.copy(bytes, out);
            }
        }
    }

    @Override
    public void rename(String from, String to) throws IOException {
        client().rename(place(from), place(to), Options.Rename.OVERWRITE);
    }

    @Override
    public void createFolder(String path) throws IOException {
        client().mkdirs(place(path));
    }

    @Override
    public void delete(Item item) throws IOException {
        client().delete(place(item.path()), false);
    }

    /** The cluster sends its stack trace after the first line. */
    @Override
    public String explain(Exception failure) {
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString())
                .replaceFirst("(?s)\n.*", "");
    }

    private Optional<FileStatus> status(String path) throws IOException {
        try {
            return Optional.of(client().getFileStatus(place(path)));
        } catch (FileNotFoundException _) {
            return Optional.empty();
        }
    }

    private DistributedFileSystem client() throws IOException {
        synchronized (CLIENTS) {
            DistributedFileSystem client = CLIENTS.get(this);
            if (client == null) {
                client = connect();
                CLIENTS.put(this, client);
            }
            return client;
        }
    }

    private DistributedFileSystem connect() throws IOException {
        Configuration configuration = new Configuration();
        configuration.setClass("fs.hdfs.impl", DistributedFileSystem.class, FileSystem.class);
        if (!configurationFolder.isEmpty()) {
            if (!Files.isDirectory(Path.of(configurationFolder))) {
                throw new IOException("HADOOP_CONF_DIR names no folder: " + configurationFolder);
            }
            for (String file : List.of("core-site.xml", "hdfs-site.xml")) {
                configuration.addResource(new org.apache.hadoop.fs.Path(
                        Path.of(configurationFolder, file).toUri()));
            }
        }
        try {
            return (DistributedFileSystem)
                    FileSystem.newInstance(URI.create(address() + "/"), configuration, user.isEmpty() ? null : user);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The run was stopped.");
        }
    }

    private static Item item(String path, FileStatus status) {
        return new Item(
                path,
                status.isDirectory(),
                status.getLen(),
                Instant.ofEpochMilli(status.getModificationTime()),
                "" + status.getModificationTime());
    }

    private static org.apache.hadoop.fs.Path place(String path) {
        return new org.apache.hadoop.fs.Path("/" + path);
    }
}
