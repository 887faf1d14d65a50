package dev.ladle.repository.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * The SQLite file of a store: its schema and its transactions. Each transaction has a connection of its own and uses the
 * rollback journal, so between them the store is one whole file that can be copied.
 */
public record StoreFile(Path path, Format format) {
    private static final int PATIENCE_MILLIS = 60_000;

    /**
     * What a file holds.
     *
     * @param scripts the resource schema-N.sql beside this class makes version N of the one before it
     */
    public record Format(String noun, int applicationId, int version, Class<?> scripts) {}

    public interface Work<T> {
        T in(Transaction transaction) throws SQLException, IOException;
    }

    /** Creates the file, or brings its schema up to date. */
    public void prepare() {
        try {
            Files.createDirectories(path.resolveSibling(""));
        } catch (IOException e) {
            throw failure(e);
        }
        if (transact("BEGIN", this::version) < format.version) {
            transact("BEGIN IMMEDIATE", this::upgrade);
        }
    }

    public <T> T reading(Work<T> work) {
        return transact("BEGIN", current(work));
    }

    /** Waits for other writers first, so what the work reads still holds when it commits. */
    public <T> T writing(Work<T> work) {
        return transact("BEGIN IMMEDIATE", current(work));
    }

    /** Another process may have upgraded or removed the file since it was opened. */
    private <T> Work<T> current(Work<T> work) {
        return transaction -> {
            if (version(transaction) < format.version) {
                throw new LadleException(
                        "The " + format.noun + " " + path + " was removed or replaced. Connect to it again.");
            }
            return work.in(transaction);
        };
    }

    private long version(Transaction transaction) throws SQLException {
        long version = transaction.number("PRAGMA user_version").orElseThrow();
        if (transaction.number("PRAGMA application_id").orElseThrow() != format.applicationId) {
            if (transaction.number("SELECT 1 FROM sqlite_schema LIMIT 1").isPresent()) {
                throw notAStore();
            }
            return 0;
        }
        if (version > format.version) {
            throw new LadleException("The " + format.noun + " " + path + " has schema version " + version
                    + ", and this Ladle knows only up to " + format.version + ". Use a newer Ladle.");
        }
        return version;
    }

    private int upgrade(Transaction transaction) throws SQLException, IOException {
        for (long next = version(transaction) + 1; next <= format.version; next++) {
            try (InputStream script =
                    Objects.requireNonNull(format.scripts.getResourceAsStream("schema-" + next + ".sql"))) {
                transaction.script(new String(script.readAllBytes(), UTF_8));
            }
        }
        transaction.script(
                "PRAGMA application_id = " + format.applicationId + "; PRAGMA user_version = " + format.version);
        return format.version;
    }

    /** Closing the connection rolls back what a failure left. */
    private <T> T transact(String begin, Work<T> work) {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(PATIENCE_MILLIS);
        config.enforceForeignKeys(true);
        try (Connection connection = config.createConnection("jdbc:sqlite:" + path.toUri())) {
            Transaction transaction = new Transaction(connection);
            // EXTRA also waits for the journal's removal, which is what commits.
            transaction.script("PRAGMA synchronous = EXTRA; " + begin);
            T result = work.in(transaction);
            transaction.script("COMMIT");
            return result;
        } catch (SQLException e) {
            throw e.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code ? notAStore() : failure(e);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private LadleException notAStore() {
        return new LadleException(path + " is not a Ladle " + format.noun + ".");
    }

    private LadleException failure(Exception cause) {
        return new LadleException(
                "Cannot use the " + format.noun + " " + path + ": " + LadleException.describe(cause), cause);
    }
}
