package dev.ladle.engine.database;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a query, which the connection's thread reads a little ahead of the step. When someone else needs the
 * connection or its file, it reads all the rest, to disk if need be. So a flow can write what it reads, and a query never
 * sees rows that were written because of it.
 */
public final class Cursor implements Source<Batch>, AutoCloseable {
    private static final int BATCHES_AHEAD = 4;
    private static final int MOST_BATCH_BYTES = 2 << 20;
    private static final long LONGEST_HOLD_MILLIS = 100;
    private static final long LOOK_EVERY_MILLIS = 10;

    private final Database database;
    private final SqlText text;
    private final int limit;
    private final int batchSize;
    private final Object lock = new Object();
    private final Deque<Batch> ready = new ArrayDeque<>();
    private final BatchQueue overflow;
    private Session.@Nullable Task<?> task;
    private @Nullable Schema schema;
    private @Nullable Schema expected;
    private @Nullable BatchBuilder filling;
    private long fillingBytes;
    private boolean readsAll;
    private boolean fetching;
    private boolean closed;

    /** The limit is on the rows of each run of the query; 0 for all. */
    public Cursor(Database database, SqlText text, int limit, StepContext context) {
        this.database = database;
        this.text = text;
        this.limit = limit;
        this.batchSize = context.batchSize();
        this.overflow = new BatchQueue(context.memory());
    }

    /** SQLite's columns take their types from the first rows. This keeps a filtered query to those of the whole one. */
    public void expect(Schema fields) {
        expected = database.dialect() == Dialect.SQLITE ? fields : null;
    }

    /** Runs the query once for each row, with its values. The rows of an earlier call must all have been read. */
    public void start(Batch parameters) {
        synchronized (lock) {
            fetching = true;
        }
        task = database.session().start(session -> {
            try {
                fetch(parameters);
                return this;
            } finally {
                synchronized (lock) {
                    fetching = false;
                    lock.notifyAll();
                }
            }
        });
    }

    /** Null at the end. Rows that come slowly are passed on before they fill a batch. */
    @Override
    public @Nullable Batch next() {
        Session.Task<?> started = requireNonNull(task);
        synchronized (lock) {
            while (fetching && ready.isEmpty() && overflow.isEmpty() && !started.isDone()) {
                pause(LONGEST_HOLD_MILLIS);
                if (ready.isEmpty() && overflow.isEmpty()) {
                    passOn();
                }
            }
            Batch batch = ready.isEmpty() ? overflow.next() : ready.remove();
            if (batch != null) {
                lock.notifyAll();
                return batch;
            }
        }
        started.await();
        return null;
    }

    private void fetch(Batch parameters) throws SQLException {
        Parameters values = new Parameters(database, parameters);
        try (Query query = new Query(database, text, parameters.schema().size(), limit)) {
            for (int row = 0; row < parameters.size(); row++) {
                try (ResultSet result = query.run(values, row)) {
                    ResultReader reader = ResultReader.of(database, result, schema != null ? schema : expected(result));
                    while (reader.advance()) {
                        if (!copy(reader)) {
                            return;
                        }
                    }
                }
            }
        }
        synchronized (lock) {
            passOn();
        }
    }

    /** False if no more rows are wanted. */
    private @Nullable Schema expected(ResultSet result) throws SQLException {
        return expected != null
                        && ColumnFields.of(database, result.getMetaData())
                                .names()
                                .equals(expected.names())
                ? expected
                : null;
    }

    private boolean copy(ResultReader reader) throws SQLException {
        synchronized (lock) {
            if (closed) {
                return false;
            }
            if (filling == null) {
                schema = reader.schema();
                filling = new BatchBuilder(schema, batchSize);
            }
            BatchBuilder rows = filling;
            // A row that fails half way must not be passed on.
            filling = null;
            fillingBytes += reader.copyTo(rows);
            filling = rows;
            if (rows.size() == batchSize || fillingBytes > MOST_BATCH_BYTES) {
                passOn();
                waitForRoom();
            }
            return true;
        }
    }

    private void passOn() {
        if (filling != null && !closed) {
            Batch batch = filling.build();
            filling = null;
            fillingBytes = 0;
            if (ready.size() < BATCHES_AHEAD && overflow.isEmpty()) {
                ready.add(batch);
            } else {
                overflow.add(batch);
            }
            lock.notifyAll();
        }
    }

    private void waitForRoom() {
        while (ready.size() >= BATCHES_AHEAD && !readsAll && !closed) {
            pause(LOOK_EVERY_MILLIS);
            readsAll = database.session().isAwaited();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Both callers loop.
    private void pause(long millis) {
        try {
            lock.wait(millis);
        } catch (InterruptedException _) {
            throw Session.stopped();
        }
    }

    @Override
    public void close() {
        // A cancel can undo the whole transaction, which other steps are still using.
        if (task != null && !database.session().commitsWithTheRun()) {
            task.cancel();
        }
        synchronized (lock) {
            closed = true;
            lock.notifyAll();
        }
    }
}
