package dev.ladle.steps.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PartialFile;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.file.StoredFile;
import dev.ladle.engine.text.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Copies, moves and deletes. One that fails leaves its source, and an older target, whole. */
public final class FileOperations {
    private FileOperations() {}

    public static Path local(Location file) {
        return file.path().orElseThrow(() -> new LadleException(file + " is not a plain file of this machine."));
    }

    public static Location existing(Location file) {
        if (!file.exists()) {
            throw new LadleException("There is no file or folder " + file);
        }
        return file;
    }

    public static boolean isLink(Location file) {
        return file.path().filter(Files::isSymbolicLink).isPresent();
    }

    /** A folder that is there when this returns. */
    public static Location folder(Location folder, boolean create) throws IOException {
        if (folder.isFolder()) {
            return folder;
        }
        if (folder.exists()) {
            throw new LadleException(folder + " is a file, not a folder.");
        }
        if (!create) {
            throw new LadleException("There is no folder " + folder);
        }
        if (folder instanceof StoredFile stored) {
            stored.createFolder();
        } else {
            Files.createDirectories(local(folder));
        }
        return folder;
    }

    public static Location parent(Location file) {
        return file instanceof StoredFile stored
                ? stored.parent()
                : Location.of(local(file).resolve(".."));
    }

    /** Refuses a path that leads out of the folder, as the names in an archive may. */
    public static Location inside(Location folder, String relative) {
        if (folder instanceof StoredFile stored) {
            return stored.inside(relative);
        }
        Location child = Location.of(local(folder).resolve(relative));
        if (!local(child).startsWith(local(folder))) {
            throw new LadleException("'" + relative + "' leads out of the folder " + folder);
        }
        return child;
    }

    public static boolean isSame(Location one, Location other) throws IOException {
        if (one instanceof StoredFile stored && other instanceof StoredFile otherStored) {
            return stored.isSame(otherStored);
        }
        return one.path().isPresent()
                && other.path().isPresent()
                && one.exists()
                && other.exists()
                && Files.isSameFile(local(one), local(other));
    }

    public static void requireDifferent(Location source, Location target) throws IOException {
        if (isSame(source, target)) {
            throw new LadleException("The source " + source + " and the target " + target + " are the same file.");
        }
    }

    public static void copy(Location source, Location target) throws IOException {
        requireDifferent(source, target);
        target.createParentFolder();
        try (InputStream in = source.read();
                PendingFile out = target.write()) {
            in.transferTo(out);
            out.commit();
        }
    }

    /** Replaces a file that is already there. */
    public static void move(Location source, Location target) throws IOException {
        requireDifferent(source, target);
        if (target.isFolder()) {
            throw new LadleException(target + " is a folder, not a file.");
        }
        if (source instanceof StoredFile || target instanceof StoredFile) {
            moveStored(source, target);
            return;
        }
        Path from = local(source);
        Path to = local(target);
        target.createParentFolder();
        try {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (AtomicMoveNotSupportedException _) {
            moveToOtherDisk(from, to);
        }
    }

    /** Deletes a file, an empty folder, or a link and not what it points to. */
    public static void delete(Location file) throws IOException {
        if (file instanceof StoredFile stored) {
            stored.delete();
            return;
        }
        try {
            Files.delete(local(file));
        } catch (DirectoryNotEmptyException e) {
            throw new LadleException(file + " is a folder that is not empty.", e);
        }
    }

    private static void moveStored(Location source, Location target) throws IOException {
        target.createParentFolder();
        if (!(source instanceof StoredFile stored && stored.renameTo(target))) {
            copy(source, target);
            delete(source);
        }
    }

    private static void moveToOtherDisk(Path from, Path to) throws IOException {
        try (PartialFile partial = new PartialFile(to)) {
            Files.copy(from, partial.path(), StandardCopyOption.COPY_ATTRIBUTES, NOFOLLOW_LINKS);
            partial.replaceTarget();
        }
        Files.delete(from);
    }

    /** The content of a file that has to fit in memory. */
    public static byte[] bytes(Location file) throws IOException {
        long most = Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 6);
        try (InputStream content = existing(file).read()) {
            byte[] bytes = file.size() > most ? null : content.readNBytes((int) most + 1);
            if (bytes == null || bytes.length > most) {
                throw new LadleException(
                        file + " is larger than the " + (most >> 20) + " MB that can be loaded at once.");
            }
            return bytes;
        }
    }

    /** The text of a whole file. Fails if it is not valid in the encoding. */
    public static String text(Location file, byte[] content, Charset charset) {
        try {
            return charset.newDecoder().decode(ByteBuffer.wrap(content)).toString();
        } catch (CharacterCodingException e) {
            throw new LadleException(file + " " + Encodings.notValid(charset), e);
        }
    }
}
