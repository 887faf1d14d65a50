package dev.ladle.engine.file;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file beside its target, and replaces the target only on {@link #commit()}. Closed without that, it leaves the
 * old file whole. Links are followed; pipes and devices are written in place. It does no buffering.
 */
public final class AtomicFile extends PendingFile {
    private static final int MOST_LINKS = 40;

    private final Path target;
    private OutputStream out;
    private boolean released;
    private final @Nullable PartialFile partial;

    private AtomicFile(Path target, @Nullable PartialFile partial, OutputStream out) {
        this.target = target;
        this.partial = partial;
        this.out = out;
    }

    public static AtomicFile open(Path path) throws IOException {
        boolean exists = Files.exists(path);
        if (exists && (!Files.isRegularFile(path) || isOpenStream(path))) {
            return new AtomicFile(path, null, new FileOutputStream(path.toFile(), true));
        }
        Path target = followLinks(path.toAbsolutePath());
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        PartialFile partial = new PartialFile(target);
        try {
            OutputStream out = create(partial.path());
            if (exists) {
                copyAccess(target, partial.path());
            }
            return new AtomicFile(target, partial, out);
        } catch (IOException | RuntimeException e) {
            try (partial) {
                throw e;
            }
        }
    }

    private static OutputStream create(Path file) throws IOException {
        try {
            return Files.newOutputStream(file, CREATE_NEW, WRITE);
        } catch (NoSuchFileException _) {
            throw new NoSuchFileException(String.valueOf(file.getParent()));
        } catch (AccessDeniedException _) {
            throw new AccessDeniedException(String.valueOf(file.getParent()));
        }
    }

    /** Adds to a file in place. */
    static AtomicFile append(Path path) throws IOException {
        Path folder = path.toAbsolutePath().getParent();
        if (folder != null && !Files.exists(folder)) {
            throw new NoSuchFileException(folder.toString());
        }
        return new AtomicFile(path, null, new FileOutputStream(path.toFile(), true));
    }

    /** Replaces a file with these bytes, which are on the disk when it returns. */
    public static void write(Path path, byte[] content) throws IOException {
        try (AtomicFile file = open(path)) {
            file.write(content);
            if (file.partial != null) {
                try (FileChannel channel = FileChannel.open(file.partial.path(), WRITE)) {
                    channel.force(true);
                }
            }
            file.commit();
        }
    }

    @Override
    public void write(int value) throws IOException {
        stream().write(value);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        stream().write(bytes, from, length);
    }

    @Override
    public void release() throws IOException {
        // The reader of a pipe would take a close for the end.
        if (partial != null || Files.isRegularFile(target)) {
            out.close();
            released = true;
        }
    }

    @Override
    public void commit() throws IOException {
        out.close();
        if (partial != null) {
            partial.replaceTarget();
        }
    }

    @Override
    public void close() throws IOException {
        try (partial) {
            out.close();
        }
    }

    private OutputStream stream() throws IOException {
        if (released) {
            // A partial file that someone has deleted must not start again, or its tail would pass for the whole.
            out = partial == null
                    ? new FileOutputStream(target.toFile(), true)
                    : Files.newOutputStream(partial.path(), APPEND);
            released = false;
        }
        return out;
    }

    /** Standard output may be redirected to a regular file, which is the shell's and must not be replaced. */
    private static boolean isOpenStream(Path path) {
        return path.startsWith("/dev/stdout") || path.startsWith("/dev/stderr") || path.startsWith("/dev/fd");
    }

    private static Path followLinks(Path path) throws IOException {
        Path target = path;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(path.toString(), null, "its links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        if (old == null) {
            return;
        }
        var access = old.readAttributes();
        var copy = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        try {
            copy.setPermissions(access.permissions());
            copy.setGroup(access.group());
            copy.setOwner(access.owner());
        } catch (FileSystemException _) {
            // Only root may give a file away, and some file systems keep no permissions.
        }
    }
}
