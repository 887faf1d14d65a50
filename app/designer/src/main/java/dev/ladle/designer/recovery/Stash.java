package dev.ladle.designer.recovery;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.xml.XmlFile;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The copy of one document's unsaved edits, in a folder that only the user can read. Its designer holds a lock on it,
 * which the system lifts when the process dies: that tells what was left behind from what is in use.
 */
final class Stash {
    private static final String CONTENT = "unsaved";
    private static final String LOCK = "lock";

    /** On POSIX, closing any channel on a file lifts the process's lock, so its own locks must not be probed. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    /** The document as it was last read or saved, and as it was edited. */
    record Work(Document saved, Document edited) {}

    private Stash(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static Stash create(Path home) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(home).toRealPath(), "");
        return claim(folder).orElseThrow(() -> new IOException(folder + " is in use"));
    }

    /** Takes over those that no running designer holds. */
    static List<Stash> abandonedIn(Path home) throws IOException {
        if (!Files.isDirectory(home)) {
            return List.of();
        }
        List<Stash> abandoned = new ArrayList<>();
        try (Stream<Path> folders = Files.list(home.toRealPath())) {
            // Content is written only under the lock, so a folder without any may be one that is just being made.
            for (Path folder : folders.filter(each -> Files.exists(each.resolve(CONTENT)))
                    .sorted()
                    .toList()) {
                claim(folder).ifPresent(abandoned::add);
            }
        }
        return abandoned;
    }

    private static Optional<Stash> claim(Path folder) throws IOException {
        if (!HELD.add(folder)) {
            return Optional.empty();
        }
        try {
            Stash stash = new Stash(
                    folder,
                    FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            if (stash.lock.tryLock() != null) {
                return Optional.of(stash);
            }
            stash.release();
        } catch (NoSuchFileException _) {
            // Its designer has just saved the document.
            HELD.remove(folder);
        }
        return Optional.empty();
    }

    void write(Work work) throws IOException {
        Secrets.saveThoseIn(work.edited().root());
        Path partial = Files.createTempFile(folder, CONTENT, ".part");
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(partial))) {
            out.writeUTF(work.saved().file().map(Path::toString).orElse(""));
            for (Document document : List.of(work.saved(), work.edited())) {
                byte[] bytes = document.xml().bytes();
                out.writeInt(bytes.length);
                out.write(bytes);
            }
        }
        try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
            written.force(true);
        }
        Files.move(partial, folder.resolve(CONTENT), StandardCopyOption.ATOMIC_MOVE);
    }

    Work read() throws IOException {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(folder.resolve(CONTENT)))) {
            String file = in.readUTF();
            Document saved = readDocument(in);
            return new Work(file.isEmpty() ? saved : saved.at(Path.of(file)), readDocument(in));
        }
    }

    /** Keeps what cannot be read under another name, so that it is reported only once. */
    Path setAside() throws IOException {
        Path damaged = Files.move(folder.resolve(CONTENT), folder.resolve("damaged"));
        release();
        return damaged;
    }

    /** Leaves it for another start. */
    void release() throws IOException {
        lock.close();
        HELD.remove(folder);
    }

    void delete() throws IOException {
        Files.deleteIfExists(folder.resolve(CONTENT));
        release();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }

    private Document readDocument(DataInputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Math.max(0, in.readInt()));
        return KettleFiles.of(XmlFile.read(bytes, folder.toString()));
    }
}
