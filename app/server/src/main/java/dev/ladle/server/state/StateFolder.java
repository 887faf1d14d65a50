package dev.ladle.server.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.PrivateFiles;
import dev.ladle.repository.Repository;
import dev.ladle.repository.store.StoreFile;
import dev.ladle.server.account.Accounts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** What a server keeps besides its repository. Only its owner can enter it. */
public record StateFolder(Path path) {
    private static final StoreFile.Format ACCOUNTS =
            new StoreFile.Format("account store", 0x4C616441, 3, Accounts.class);
    private static final StoreFile.Format RUNS = new StoreFile.Format("run store", 0x4C616452, 1, StateFolder.class);

    /** Rights and schedules name paths in one repository, so each repository has a folder of its own. */
    public static Path defaultFor(Repository served) {
        Path repository = served.localPath()
                .orElseThrow(() -> new LadleException("The repository " + served.name() + " is another server's."));
        Path home = Homes.ladle().toAbsolutePath().normalize();
        Path place = repository.startsWith(home) ? home.relativize(repository) : repository;
        String digest = UUID.nameUUIDFromBytes(place.toString().getBytes(UTF_8)).toString();
        return named(repository.getFileName() + "-" + digest.substring(0, 8));
    }

    public static Path named(String name) {
        return Homes.ladle().resolve("servers").resolve(name);
    }

    /** Apart from the runs, since every request reads it and must not wait for their writes. */
    public StoreFile accounts() {
        return prepared("accounts.db", ACCOUNTS);
    }

    public StoreFile runs() {
        return prepared("runs.db", RUNS);
    }

    /** Leaves a removed account's history and schedules to the administrators, under a name that no account can have. */
    public void orphan(String owner) {
        String former = owner + " (removed)";
        runs().writing(sql -> {
            sql.change("UPDATE run SET owner = ? WHERE owner = ? COLLATE BINARY", former, owner);
            return sql.change(
                    "UPDATE schedule SET owner = ?, enabled = 0, next_time = NULL WHERE owner = ? COLLATE BINARY",
                    former,
                    owner);
        });
    }

    /** Keeps out a second server, which would fire the schedules too. Returns what lets go. */
    public Runnable lock() {
        try {
            FileChannel file = FileChannel.open(
                    PrivateFiles.folder(path).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            Runnable release = () -> close(file);
            if (!tryLock(file)) {
                release.run();
                throw new LadleException("Another server is using " + path
                        + ". Stop it, or give this one a folder of its own with --state.");
            }
            return release;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static boolean tryLock(FileChannel file) throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException _) {
            return false;
        }
    }

    private static void close(FileChannel file) {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private StoreFile prepared(String name, StoreFile.Format format) {
        try {
            StoreFile file =
                    new StoreFile(PrivateFiles.folder(path).resolve(name).toAbsolutePath(), format);
            file.prepare();
            return file;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private LadleException failure(IOException cause) {
        return new LadleException("Cannot use the folder " + path + ": " + LadleException.describe(cause), cause);
    }
}
