package dev.ladle.engine.file;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Shows other processes that this one has partial files in a folder. Those are {@code .ladle-ID-1.part} and so on, and
 * while there are any, {@code .ladle-ID-lock.part} is locked. The system ends that lock with the process, so a lock file
 * that is free marks leftovers. Partial files cannot carry the lock themselves, since thousands may be pending, closed.
 */
final class FolderClaim {
    private static final Pattern LOCK_NAME = Pattern.compile("(\\.ladle-[0-9a-f]{24}-)lock\\.part");
    private static final String OF_THIS_PROCESS =
            ".ladle-" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    private static final int NAMES_READ_PER_CLAIM = 100;
    private static final int MOST_LARGE_FOLDERS = 1000;

    private static final Map<Path, FolderClaim> HELD = new ConcurrentHashMap<>();

    /** A large folder is not listed for each claim, or filling it would take quadratic time. */
    private static final Map<Path, Integer> CLAIMS_UNTIL_SWEEP = new ConcurrentHashMap<>();

    /** Closing any channel to a file ends all the locks that the process has on it. */
    private static final Set<FileChannel> KEPT_OPEN = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private String prefix = "";
    private @Nullable FileChannel lock;
    private long names;

    /** Guarded by this claim's entry in {@link #HELD}. */
    private int members;

    private FolderClaim(Path folder) {
        this.folder = folder;
    }

    /** Each call needs one of {@link #leave()}. */
    static FolderClaim join(Path folder) {
        return HELD.compute(folder, (_, held) -> {
            FolderClaim claim = held == null ? new FolderClaim(folder) : held;
            claim.members++;
            return claim;
        });
    }

    synchronized Path newName() {
        if (names == 0) {
            if (isSweepDue()) {
                sweep();
            }
            lock();
        }
        return folder.resolve(prefix + ++names + ".part");
    }

    void leave() {
        if (HELD.computeIfPresent(folder, (_, held) -> --held.members == 0 ? null : held) == null) {
            unlock();
        }
    }

    private void lock() {
        prefix = newPrefix();
        try {
            lock = FileChannel.open(lockFile(), CREATE_NEW, WRITE);
            if (lock.tryLock() != null) {
                return;
            }
        } catch (IOException | OverlappingFileLockException _) {
            // Writing goes on without a lock, and says itself what is wrong with the folder.
        }
        unlock();
        // Names that never had a lock file are never swept.
        prefix = newPrefix();
    }

    private synchronized void unlock() {
        try (FileChannel held = lock) {
            if (held != null) {
                Files.deleteIfExists(lockFile());
            }
        } catch (IOException _) {
            // It is a leftover now.
        }
        lock = null;
    }

    private Path lockFile() {
        return folder.resolve(prefix + "lock.part");
    }

    private static String newPrefix() {
        return OF_THIS_PROCESS
                + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt()) + "-";
    }

    private boolean isSweepDue() {
        return CLAIMS_UNTIL_SWEEP.computeIfPresent(folder, (_, claims) -> claims > 1 ? claims - 1 : null) == null;
    }

    private void sweep() {
        int seen = 0;
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                seen++;
                String name = String.valueOf(file.getFileName());
                Matcher lockName = LOCK_NAME.matcher(name);
                if (lockName.matches() && !name.startsWith(OF_THIS_PROCESS)) {
                    deleteIfFree(file, Objects.requireNonNull(lockName.group(1)));
                }
            }
        } catch (IOException | DirectoryIteratorException _) {
            // A folder may take files and yet not be listed.
        }
        if (seen > NAMES_READ_PER_CLAIM) {
            if (CLAIMS_UNTIL_SWEEP.size() >= MOST_LARGE_FOLDERS) {
                CLAIMS_UNTIL_SWEEP.clear();
            }
            CLAIMS_UNTIL_SWEEP.put(folder, seen / NAMES_READ_PER_CLAIM);
        }
    }

    private void deleteIfFree(Path lockFile, String theirPrefix) {
        if (!Files.isRegularFile(lockFile, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try {
            FileChannel channel = FileChannel.open(lockFile, READ);
            try {
                if (channel.tryLock(0, Long.MAX_VALUE, true) != null) {
                    deleteNumbered(theirPrefix);
                    Files.deleteIfExists(lockFile);
                }
            } catch (OverlappingFileLockException _) {
                // Another copy of Ladle's classes in this process holds it.
                KEPT_OPEN.add(channel);
            } finally {
                if (!KEPT_OPEN.contains(channel)) {
                    channel.close();
                }
            }
        } catch (IOException | DirectoryIteratorException _) {
            // They are another user's, or another process has just deleted them.
        }
    }

    private void deleteNumbered(String theirPrefix) throws IOException {
        try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(folder, theirPrefix + "[0-9]*.part")) {
            for (Path leftover : leftovers) {
                Files.deleteIfExists(leftover);
            }
        }
    }
}
