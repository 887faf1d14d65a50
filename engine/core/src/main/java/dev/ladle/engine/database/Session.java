package dev.ladle.engine.database;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.RunResource;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One JDBC connection and the thread that uses it. Steps hand it work and wait, so they can share it, a stop never waits
 * for a driver, and no driver is interrupted. Methods that throw SQLException are for that work to call.
 */
public final class Session implements RunResource {
    private static final long CANCEL_EVERY_MILLIS = 100;
    private static final long GIVE_UP_MILLIS = 2000;

    /** When what is written becomes permanent. */
    enum Commits {
        AS_STEPS_ASK,
        WITH_THE_RUN,
        NEVER
    }

    @FunctionalInterface
    public interface Work<T> {
        T run(Session session) throws SQLException;
    }

    @FunctionalInterface
    public interface Action {
        void run(Session session) throws SQLException;
    }

    private final Address address;
    private final Commits commits;
    private final Optional<SqliteFile> file;
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("ladle-database").daemon().factory());

    /** Writers whose uncommitted rows another step's commit must not make permanent. */
    private final Set<Object> holders = ConcurrentHashMap.newKeySet();

    private volatile @Nullable Task<?> current;
    private volatile @Nullable Connection connection;
    private boolean inTransaction;
    private boolean uncommitted;
    private @Nullable Boolean utf8File;

    Session(Address address, Commits commits) {
        this.address = address;
        this.commits = commits;
        this.file = SqliteFile.of(address);
    }

    /** Work that was handed over. */
    final class Task<T> {
        private final FutureTask<T> result;
        private volatile @Nullable Statement statement;
        private volatile boolean cancelled;

        private Task(Work<T> work) {
            result = new FutureTask<>(() -> {
                current = this;
                try {
                    return work.run(Session.this);
                } finally {
                    forgetStatement();
                    current = null;
                }
            });
        }

        boolean isDone() {
            return result.isDone();
        }

        /** Waits for a cancel in progress, which must not hit the next statement. */
        private synchronized void forgetStatement() {
            statement = null;
        }

        T await() {
            try {
                return result.get();
            } catch (InterruptedException _) {
                cancel();
                throw stopped();
            } catch (ExecutionException e) {
                throw switch (e.getCause()) {
                    case Error error -> throw error;
                    case LadleException failure -> failure;
                    // The cause is left out, since it may hold a password.
                    case null, default -> new LadleException(describe(Objects.requireNonNullElse(e.getCause(), e)));
                };
            }
        }

        /** Returns at once. A driver ignores a cancel that comes before its statement starts, so it is repeated. */
        void cancel() {
            cancelled = true;
            if (current == this) {
                Thread.ofPlatform().name("ladle-cancel").daemon().start(() -> {
                    while (current == this) {
                        cancelStatement();
                        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(CANCEL_EVERY_MILLIS));
                    }
                });
            }
        }

        private synchronized void cancelStatement() {
            Statement running = statement;
            try {
                if (running != null) {
                    running.cancel();
                }
            } catch (SQLException _) {
                // The statement has ended, or the driver cannot cancel: nobody waits for it either way.
            }
        }
    }

    <T> Task<T> start(Work<T> work) {
        Task<T> task = new Task<>(session -> {
            if (isCancelled()) {
                throw new SQLException("The work was cancelled.");
            }
            connect();
            T result;
            try {
                result = work.run(session);
            } catch (SQLException | RuntimeException e) {
                try {
                    endReading();
                } catch (SQLException later) {
                    e.addSuppressed(later);
                }
                throw e;
            }
            endReading();
            return result;
        });
        thread.execute(task.result);
        return task;
    }

    /** A transaction that has only read would keep its locks. */
    private void endReading() throws SQLException {
        requireNonNull(current).forgetStatement();
        if (inTransaction && !uncommitted && commits == Commits.AS_STEPS_ASK) {
            connection().commit();
        }
    }

    /** For a thread that was interrupted while it waited for a database. */
    static LadleException stopped() {
        Thread.currentThread().interrupt();
        return new LadleException("The wait for the database was stopped.");
    }

    private void connect() throws SQLException {
        if (connection != null) {
            return;
        }
        connection = Drivers.connect(address);
        if (file.isPresent()) {
            file.get().waitForLocks(connection, address, this::isCancelled);
        }
        execute(address.connectSql());
        if (commits != Commits.AS_STEPS_ASK) {
            begin();
        }
    }

    public Connection connection() {
        return requireNonNull(connection);
    }

    public Dialect dialect() {
        return address.dialect();
    }

    /** Names the statement that is about to run, so that a stop can cancel it. */
    public <S extends Statement> S running(S statement) throws SQLException {
        Task<?> task = requireNonNull(current);
        task.statement = statement;
        if (task.cancelled) {
            throw new SQLException("The statement was cancelled.");
        }
        return statement;
    }

    /** Runs statements separated by semicolons. */
    public void execute(String script) throws SQLException {
        for (String sql : SqlText.statements(script, dialect())) {
            try (Statement statement = connection().createStatement()) {
                running(statement).execute(sql);
            }
        }
    }

    /** Leaves auto-commit, where the database has transactions. */
    void begin() throws SQLException {
        if (!inTransaction && connection().getMetaData().supportsTransactions()) {
            connection().setAutoCommit(false);
            inTransaction = true;
        }
    }

    /** To be called before each change. */
    public void beginWriting() throws SQLException {
        begin();
        uncommitted = true;
    }

    /** Keeps other steps from committing until this writer does. May be called from any thread. */
    public void hold(Object writer) {
        holders.add(writer);
    }

    /** Commits, unless that is left to the end of the run or to a writer that holds the transaction. */
    public void commit(Object writer) throws SQLException {
        holders.remove(writer);
        if (uncommitted && holders.isEmpty() && commits == Commits.AS_STEPS_ASK) {
            if (inTransaction) {
                connection().commit();
            }
            uncommitted = false;
        }
    }

    /** Whether a SQLite database stores its texts as UTF-8. */
    boolean hasUtf8File() throws SQLException {
        if (utf8File == null) {
            try (Statement statement = connection().createStatement();
                    ResultSet encoding = statement.executeQuery("PRAGMA encoding")) {
                utf8File = encoding.next() && encoding.getString(1).equals("UTF-8");
            }
        }
        return utf8File;
    }

    boolean isInTransaction() {
        return inTransaction;
    }

    boolean commitsWithTheRun() {
        return commits != Commits.AS_STEPS_ASK;
    }

    boolean isCancelled() {
        Task<?> task = current;
        return task != null && task.cancelled;
    }

    /** Whether other work waits for the connection, or another connection for its file. */
    boolean isAwaited() {
        return !thread.getQueue().isEmpty() || (file.isPresent() && file.get().isAwaited());
    }

    /** A driver's message with no secret in it. */
    String describe(Throwable failure) {
        Throwable cause = failure instanceof BatchUpdateException batch && batch.getNextException() != null
                ? batch.getNextException()
                : failure;
        return address.withoutSecrets(LadleException.describe(cause).strip());
    }

    /** Commits what is left if all went well, or else rolls it back, and disconnects. */
    @Override
    public void end(boolean succeeded) {
        boolean keep = succeeded && commits != Commits.NEVER;
        Task<?> running = current;
        if (!keep && running != null) {
            running.cancel();
        }
        Task<Boolean> last = new Task<>(session -> disconnect(keep));
        thread.execute(last.result);
        thread.shutdown();
        if (keep) {
            last.await();
            return;
        }
        boolean interrupted = Thread.interrupted();
        try {
            last.result.get(connection == null ? 0 : GIVE_UP_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            interrupted = true;
        } catch (ExecutionException | TimeoutException _) {
            // A database rolls back what a lost connection leaves, and the first failure is the one to report.
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean disconnect(boolean keep) throws SQLException {
        try (Connection open = connection) {
            if (open != null && inTransaction) {
                if (keep) {
                    open.commit();
                } else {
                    open.rollback();
                }
            }
            return keep;
        }
    }
}
