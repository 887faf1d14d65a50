package dev.ladle.engine.file;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.FileStore.Item;
import dev.ladle.engine.plugin.PluginContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file or folder of a {@link FileStore}. */
public final class StoredFile implements Location {
    private final FileStore store;
    private final String path;

    /** What its folder's listing said, which spares a request for each file and question. */
    private volatile @Nullable Item listed;

    @FunctionalInterface
    interface Request<T> {
        T send() throws IOException;
    }

    @FunctionalInterface
    interface Change {
        void make() throws IOException;
    }

    public StoredFile(FileStore store, String path) {
        this.store = store;
        this.path = StoreAddress.normal(path);
    }

    @Override
    public Optional<Path> path() {
        return Optional.empty();
    }

    @Override
    public String url() {
        return store.address() + "/" + path.replace("%", "%25");
    }

    @Override
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The path from the store's root, which is empty for the root itself. */
    public String pathInStore() {
        return path;
    }

    public StoredFile root() {
        return new StoredFile(store, "");
    }

    public StoredFile parent() {
        return new StoredFile(store, path.substring(0, Math.max(0, path.lastIndexOf('/'))));
    }

    /** Refuses a path that leads out of this folder. */
    public StoredFile inside(String relative) {
        return new StoredFile(store, path + "/" + StoreAddress.normal(relative));
    }

    @Override
    public boolean exists() {
        return item().isPresent();
    }

    @Override
    public boolean isFolder() {
        return item().filter(Item::isFolder).isPresent();
    }

    @Override
    public long size() throws IOException {
        return item().orElseThrow(this::missing).size();
    }

    @Override
    public Instant modified() throws IOException {
        return item().orElseThrow(this::missing).modified();
    }

    /** A cluster can go by several names, under which a file has the same path and version. */
    public boolean isSame(StoredFile other) {
        boolean mayBeAlias = store instanceof FileStore.Tree && path.equals(other.path);
        return equals(other) || (mayBeAlias && exists() && item().equals(other.item()));
    }

    @Override
    public List<Location> children() throws IOException {
        List<Location> children = new ArrayList<>();
        for (Item item : ask(() -> store.list(path))) {
            StoredFile child = new StoredFile(store, item.path());
            if (!child.path.equals(item.path()) || child.equals(this)) {
                throw new IOException(this + " holds '" + item.path()
                        + "/', which no address can name: a part of it is empty, . or ..");
            }
            child.listed = item;
            children.add(child);
        }
        return children;
    }

    @Override
    public InputStream read() throws IOException {
        return Channels.newInputStream(channel());
    }

    @Override
    public SeekableByteChannel channel() throws IOException {
        Item file = ask(() -> store.find(path)).orElseThrow(this::missing);
        if (file.isFolder()) {
            throw new IOException(this + " is a folder, not a file.");
        }
        return new StoredChannel(this, file.size(), from -> ask(() -> store.read(file, from)));
    }

    @Override
    public PendingFile write() throws IOException {
        if (path.isEmpty()) {
            throw new IOException(this + " is a folder, not a file.");
        }
        return new SpooledFile(this, ask(() -> store.upload(path)), false);
    }

    @Override
    public PendingFile append() throws IOException {
        if (!(store instanceof FileStore.Tree tree)) {
            throw new LadleException(this + " cannot be appended to, since its store only replaces whole files.");
        }
        FileStore.Upload inPlace = new FileStore.Upload() {
            @Override
            public void add(Path part, boolean last) throws IOException {
                tree.append(path, part);
            }

            @Override
            public void abort() {
                // What was appended stays, as in a local file.
            }
        };
        return new SpooledFile(this, inPlace, true);
    }

    /** A store of objects needs none. */
    @Override
    public void createParentFolder() throws IOException {
        if (store instanceof FileStore.Tree) {
            parent().createFolder();
        }
    }

    public void createFolder() throws IOException {
        if (!path.isEmpty()) {
            change(() -> store.createFolder(path));
        }
    }

    /** A file or an empty folder. One that is gone is no error, since a folder of objects goes with its last file. */
    public void delete() throws IOException {
        Optional<Item> item = item();
        if (path.isEmpty()) {
            throw new LadleException(this + " is the root, and cannot be deleted.");
        }
        if (item.isPresent()) {
            if (item.get().isFolder() && !children().isEmpty()) {
                throw new LadleException(this + " is a folder that is not empty.");
            }
            change(() -> store.delete(item.get()));
        }
    }

    /** Whether the store could move this there without copying it. */
    public boolean renameTo(Location target) throws IOException {
        if (store instanceof FileStore.Tree tree
                && target instanceof StoredFile other
                && store.address().equals(other.store.address())) {
            other.listed = null;
            change(() -> tree.rename(path, other.path));
            return true;
        }
        return false;
    }

    void change(Change change) throws IOException {
        listed = null;
        var _ = ask(() -> {
            change.make();
            return true;
        });
    }

    <T> T ask(Request<T> request) throws IOException {
        try (PluginContext _ = PluginContext.of(store)) {
            return request.send();
        } catch (IOException | RuntimeException e) {
            // The cause is left out, since a library's own message may quote a signed request.
            throw new IOException(this + ": " + (e instanceof LadleException ? e.getMessage() : store.explain(e)));
        }
    }

    private Optional<Item> item() {
        Item known = listed;
        try {
            return known != null ? Optional.of(known) : ask(() -> store.find(path));
        } catch (IOException e) {
            throw new LadleException("Cannot look at " + e.getMessage(), e);
        }
    }

    private NoSuchFileException missing() {
        return new NoSuchFileException(url());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StoredFile file && url().equals(file.url());
    }

    @Override
    public int hashCode() {
        return url().hashCode();
    }

    @Override
    public String toString() {
        return url();
    }
}
