package dev.ladle.jobs.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.file.StoredFile;
import dev.ladle.engine.file.ZipFiles;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.FileTree;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Writes zip archives, and reads them without trusting them. */
final class Archives {
    private static final int BUFFER_BYTES = 64 << 10;

    private Archives() {}

    /** An older archive stays whole until the new one is. */
    static void write(Location archive, boolean append, List<FileTree.Found> files, int level) throws IOException {
        try (PendingFile file = archive.write();
                ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(file, BUFFER_BYTES))) {
            zip.setLevel(level);
            if (append && archive.exists()) {
                copyEntries(archive, zip);
            }
            for (FileTree.Found found : files) {
                start(zip, found.relative(), found.file().modified().toEpochMilli());
                try (InputStream in = found.file().read()) {
                    in.transferTo(zip);
                }
            }
            zip.finish();
            zip.flush();
            file.commit();
        } catch (ZipException e) {
            throw new LadleException("Cannot write " + archive + ": " + e.getMessage(), e);
        }
    }

    static ZipFile open(Location archive) throws IOException {
        try {
            return ZipFiles.open(archive);
        } catch (ZipException e) {
            throw new LadleException(archive + " is not a sound zip archive: " + e.getMessage(), e);
        }
    }

    /** Writes no more than the size that the entry declares, and fails unless its checksum is right. */
    static void unpack(ZipFile zip, ZipEntry entry, OutputStream out) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            byte[] buffer = new byte[(int) Math.clamp(entry.getSize(), 1, BUFFER_BYTES)];
            long left = entry.getSize();
            for (int count = in.read(buffer); count >= 0 && (left -= count) >= 0; count = in.read(buffer)) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException("The unpacking was stopped.");
                }
                out.write(buffer, 0, count);
            }
            if (left != 0 || in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("its size or checksum is wrong");
            }
        } catch (ZipException e) {
            throw new LadleException(
                    "'" + entry.getName() + "' in " + zip.getName() + " is damaged: " + e.getMessage(), e);
        }
    }

    /** Where an entry goes. Neither its name nor a link that is already in the folder may lead elsewhere. */
    static Location placeOf(String entry, Location folder) throws IOException {
        Location place = FileOperations.inside(folder, entry.replace('\\', '/').replaceFirst("^/+", ""));
        if (place instanceof StoredFile) {
            return place;
        }
        Path root = FileOperations.local(folder);
        Path nearest = FileOperations.local(place);
        while (!nearest.equals(root) && !Files.exists(nearest, NOFOLLOW_LINKS)) {
            nearest = requireNonNull(nearest.getParent());
        }
        if (!nearest.equals(root)
                && !(Files.exists(nearest) && nearest.toRealPath().startsWith(root.toRealPath()))) {
            throw new LadleException("'" + entry + "' leads out of the folder " + folder + " through a link.");
        }
        return place;
    }

    private static void copyEntries(Location archive, ZipOutputStream to) throws IOException {
        try (ZipFile old = open(archive)) {
            for (ZipEntry entry : Collections.list(old.entries())) {
                start(to, entry.getName(), entry.getTime());
                unpack(old, entry, to);
            }
        }
    }

    private static void start(ZipOutputStream zip, String name, long modified) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTime(modified);
        zip.putNextEntry(entry);
    }
}
