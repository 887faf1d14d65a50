package dev.ladle.engine.database;

import dev.ladle.engine.file.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.sqlite.BusyHandler;

/** The file of a SQLite database, which any number may read or one may write. */
record SqliteFile(Path path) {
    private static final String SCHEME = "jdbc:sqlite:";
    private static final int PAUSE_MILLIS = 10;
    private static final String PATIENCE_MILLIS = "600000";

    /** The files whose lock some connection of this process is waiting for. */
    private static final Queue<SqliteFile> AWAITED = new ConcurrentLinkedQueue<>();

    /** Empty for another database, or one in memory. */
    static Optional<SqliteFile> of(Address address) {
        if (!address.url().startsWith(SCHEME) || address.url().contains("mode=memory")) {
            return Optional.empty();
        }
        String name = address.url().substring(SCHEME.length()).replaceFirst("\\?.*", "");
        if (name.isEmpty() || name.startsWith(":") || name.startsWith("file::")) {
            return Optional.empty();
        }
        try {
            Path path = name.startsWith("file:") ? Location.of(name).path().orElseThrow() : Path.of(name);
            return Optional.of(new SqliteFile(path.toFile().getCanonicalFile().toPath()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isAwaited() {
        return AWAITED.contains(this);
    }

    /** Has the connection wait for locks in a way that a stop ends, and that readers in this process notice. */
    void waitForLocks(Connection connection, Address address, BooleanSupplier cancelled) throws SQLException {
        if (!address.url().contains("busy_timeout")) {
            long patience = Long.parseLong(address.properties().getOrDefault("busy_timeout", PATIENCE_MILLIS));
            Waiter.install(connection, this, patience / PAUSE_MILLIS, cancelled);
        }
    }

    /** A class of its own, so that the driver is loaded only for SQLite. */
    private static final class Waiter {
        static void install(Connection connection, SqliteFile file, long mostPauses, BooleanSupplier cancelled)
                throws SQLException {
            BusyHandler.setHandler(connection, new BusyHandler() {
                @Override
                protected int callback(int pauses) {
                    AWAITED.add(file);
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
                    AWAITED.remove(file);
                    return pauses < mostPauses && !cancelled.getAsBoolean() ? 1 : 0;
                }
            });
        }
    }
}
