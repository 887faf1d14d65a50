package dev.ladle.repository;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.xml.Element;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Folders of transformations and jobs, and shared connections, as bytes. {@link Session} reads and saves them as documents.
 * Threads and processes may share one, and there is nothing to close. A change is whole, and on the disk when it returns.
 * Every failure is a {@link LadleException}, among them {@link Missing} and {@link Conflict}.
 */
public interface Repository {
    String name();

    /** Tells it from every other: its file, its folder or its server's address. */
    String location();

    /** Its file or folder, if it is on this machine. */
    Optional<Path> localPath();

    /** Without a history there is only ever one revision, with no author or comment. */
    boolean keepsHistory();

    /** What a folder holds, by kind and name. */
    List<Item> list(ItemPath folder);

    /** The newest revision. */
    Optional<Content> find(ItemPath path);

    Content read(ItemPath path, int revision);

    /** The newest revision of every connection. */
    List<Content> connections();

    /** The partition and cluster schemas that Kettle keeps apart from the flows, which only its file repository does. */
    default List<Element> schemas() {
        return List.of();
    }

    /** The newest first. */
    List<Revision> history(ItemPath path);

    /** Adds a revision, and the folders that it needs, unless the change is based on another than the newest. */
    Content write(ItemPath path, byte[] bytes, Change change);

    /** With those above it. It may exist. */
    void createFolder(ItemPath folder);

    /** Moves or renames, with the contents or the history. The new path must be free; its folders are created. */
    void move(ItemPath from, ItemPath to);

    void trash(ItemPath path);

    /** The latest first. */
    List<Trashed> trashed();

    /** Puts something back where it was, which must be free. */
    void recover(Trashed trashed);

    /** For good, with the history. */
    void emptyTrash();

    /** False where asking for it would be refused, whether or not it is there. */
    default boolean mayRead(ItemPath path) {
        return true;
    }

    /** The file that a flow takes itself to be, if it is to find what lies beside it on the disk. */
    default Optional<Path> plainFile(ItemPath path) {
        return Optional.empty();
    }

    default Content read(ItemPath path) {
        return find(path).orElseThrow(() -> new Missing(this, path.describe()));
    }

    /** All below a folder: what it holds, then what each of its folders does. */
    default List<Item> walk(ItemPath folder) {
        List<Item> own = list(folder);
        List<Item> all = new ArrayList<>(own);
        own.stream().map(Item::path).filter(ItemPath::isFolder).forEach(inner -> all.addAll(walk(inner)));
        return all;
    }
}
