package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowError;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Changes a database in batches, with the outcome of doing so row by row: a batch that fails is undone and replayed, so
 * that only the rows at fault fail. It commits every so many rows, and what it has not committed is lost if the run fails.
 */
public final class RowWriter {
    private static final int MOST_WARNINGS = 20;

    /**
     * How a step writes.
     *
     * @param commitSize 0 to commit only at the end
     * @param holdsRows rows go on only once they are committed, so that later steps find them in the database
     * @param ignoresErrors with no error hop, a row that fails is logged and goes on
     * @param errorCode for the error hop's code field
     */
    public record Options(int commitSize, boolean holdsRows, boolean ignoresErrors, String errorCode) {}

    /** Makes the change for some rows, and notes those for which it cannot be made. */
    @FunctionalInterface
    public interface Changes {
        Change of(Batch rows, RowErrors errors);
    }

    private final StepContext context;
    private final Database database;
    private final Options options;
    private final LongAdder written;
    private final boolean tolerant;
    private final boolean savepoints;
    private final BatchQueue held;
    private @Nullable Batch latest;
    private long sinceCommit;
    private long warnings;

    /** The counter is given the number of rows that did not fail. */
    public RowWriter(StepContext context, Database database, Options options, LongAdder written) {
        this.context = context;
        this.database = database;
        this.options = options;
        this.written = written;
        this.tolerant = context.hasErrorHop() || options.ignoresErrors();
        this.savepoints =
                database.call(session -> session.connection().getMetaData().supportsSavepoints());
        this.held = new BatchQueue(context.memory());
        if (tolerant && !savepoints && database.dialect() == Dialect.POSTGRESQL) {
            throw new LadleException("This database cannot go on after a row has failed. Remove the error handling.");
        }
    }

    /** Empties a table, for good with the next commit, where the database can wait that long. */
    public void truncate(String table) {
        database.run(session -> {
            session.beginWriting();
            session.hold(this);
            // TRUNCATE commits in some databases.
            session.execute((session.commitsWithTheRun() ? "DELETE FROM" : database.dialect().truncate) + " " + table);
        });
    }

    /** A step that writes all its input, and commits. */
    public Operator writingAll(Function<Schema, Changes> bind) {
        return Operator.inOrder((in, out) -> {
            Changes changes = null;
            for (Batch rows : in) {
                changes = changes == null ? bind.apply(rows.schema()) : changes;
                write(rows, changes, out);
            }
            commit(out);
        });
    }

    public void write(Batch rows, Changes changes, Emitter out) {
        for (int from = 0; from < rows.size(); ) {
            int to = from + nextStretch(rows.size() - from);
            writeStretch(rows.slice(from, to), changes, out);
            from = to;
        }
    }

    /** Commits, and passes on the rows that waited for that. */
    public void commit(Emitter out) {
        database.run(session -> session.commit(this));
        sinceCommit = 0;
        for (Batch rows : held) {
            out.emit(rows);
        }
        if (latest != null) {
            out.emit(latest);
            latest = null;
        }
    }

    private void holdLatest() {
        if (latest != null) {
            held.add(latest);
            latest = null;
        }
    }

    /** Up to the next commit. Where a replay can make up for them, the commits within one batch are done as one. */
    private int nextStretch(int left) {
        int size = options.commitSize();
        if (size == 0 || sinceCommit + left <= size) {
            return left;
        }
        return (int) (tolerant || !savepoints ? size - sinceCommit : left - (sinceCommit + left) % size);
    }

    private boolean commitsAfter(int rows) {
        return options.commitSize() > 0 && (sinceCommit + rows) % options.commitSize() == 0;
    }

    private void writeStretch(Batch rows, Changes changes, Emitter out) {
        RowErrors errors = new RowErrors().coded(options.errorCode());
        Change change = changes.of(rows, errors);
        Session.Task<Change> writing = database.session().start(session -> {
            session.beginWriting();
            if (options.commitSize() == 0) {
                session.hold(this);
            }
            try {
                apply(session, change, rows, errors);
                return change;
            } catch (SQLException | RuntimeException e) {
                // No other step may commit what this one leaves half done.
                session.hold(this);
                throw e;
            }
        });
        // Queueing copies rows, so it is done while the database works.
        holdLatest();
        writing.await();
        written.add(rows.size() - errors.all().size());
        Batch result = withoutFailures(rows, change.result(), errors, out);
        boolean commits = commitsAfter(rows.size());
        sinceCommit += rows.size();
        if (commits) {
            commit(out);
        }
        if (!commits
                && options.holdsRows()
                && options.commitSize() > 0
                && !database.session().commitsWithTheRun()) {
            latest = result;
        } else {
            out.emit(result);
        }
    }

    private Batch withoutFailures(Batch rows, Batch result, RowErrors errors, Emitter out) {
        if (context.hasErrorHop() && !errors.isEmpty()) {
            out.reject(rows, errors);
            return result.take(errors.sound(rows.size()));
        }
        for (RowError error : errors.all()) {
            if (++warnings <= MOST_WARNINGS) {
                context.log()
                        .basic("Row " + (rows.position() + error.row() + 1) + " was not written: " + error.describe()
                                + (warnings == MOST_WARNINGS ? " Further such rows are not logged." : ""));
            }
        }
        return result;
    }

    private void apply(Session session, Change change, Batch rows, RowErrors errors) throws SQLException {
        boolean undoable = savepoints && change.canBeUndone(session);
        if (errors.isEmpty() && rows.size() > 1 && change.isBatched()) {
            if (undoable && attempt(session, change::applyAll).isEmpty()) {
                return;
            }
            if (!undoable && !tolerant) {
                change.applyAll(session);
                return;
            }
        }
        for (int row = 0; row < rows.size(); row++) {
            if (!errors.has(row)) {
                applyOne(session, change, row, undoable && tolerant, errors);
            }
            if (!tolerant && errors.has(row)) {
                errors.throwFirst(rows);
            }
            if (row + 1 < rows.size() && commitsAfter(row + 1)) {
                session.commit(this);
                session.beginWriting();
            }
        }
    }

    private static void applyOne(Session session, Change change, int row, boolean guarded, RowErrors errors)
            throws SQLException {
        Session.Action action = same -> change.applyOne(same, row);
        (guarded ? attempt(session, action) : unguarded(session, action))
                .ifPresent(e ->
                        errors.add(row, e instanceof Change.FieldFault fault ? fault.fields : "", session.describe(e)));
    }

    /** Does the action, or says why it failed. */
    static Optional<SQLException> unguarded(Session session, Session.Action action) throws SQLException {
        try {
            action.run(session);
            return Optional.empty();
        } catch (SQLException e) {
            return Optional.of(ofOneRow(session, e));
        }
    }

    /** Keeps a failure from spoiling the transaction, as it would in PostgreSQL. */
    static Optional<SQLException> attemptAlone(Session session, Session.Action action) throws SQLException {
        if (session.dialect() != Dialect.POSTGRESQL
                || !session.connection().getMetaData().supportsSavepoints()) {
            return unguarded(session, action);
        }
        session.begin();
        return attempt(session, action);
    }

    /** As {@link #attemptAlone}, for a step that goes on after a failure only if it has an error hop. */
    static Optional<SQLException> attemptRow(Session session, StepContext context, Session.Action action)
            throws SQLException {
        return context.hasErrorHop() ? attemptAlone(session, action) : unguarded(session, action);
    }

    /** Does the action, or undoes it and says why it failed. */
    private static Optional<SQLException> attempt(Session session, Session.Action action) throws SQLException {
        Connection connection = session.connection();
        Savepoint before = connection.setSavepoint();
        Optional<SQLException> failure = Optional.empty();
        try {
            action.run(session);
        } catch (SQLException e) {
            failure = Optional.of(ofOneRow(session, e));
            try {
                connection.rollback(before);
            } catch (SQLException _) {
                // The failure has taken the whole transaction with it.
                throw e;
            }
        }
        if (session.dialect().releasesSavepoints()) {
            connection.releaseSavepoint(before);
        }
        return failure;
    }

    /** Throws a failure that is no fault of a row: a stop, a lost connection or a transaction that was rolled back. */
    private static SQLException ofOneRow(Session session, SQLException failure) throws SQLException {
        if (session.isCancelled() || String.valueOf(failure.getSQLState()).matches("(08|40).*")) {
            throw failure;
        }
        return failure;
    }
}
