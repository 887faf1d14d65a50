package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Questions about whole tables and queries, for callers that are no step. */
public record Tables(Database database) {
    private static final int BATCH_ROWS = 2000;
    private static final int MOST_BATCH_BYTES = 2 << 20;

    /** Throws for a table that is listed but cannot be read, and for a database that does not answer. */
    public boolean has(String schema, String table) {
        try {
            database.columns(quoted(schema, table));
            return true;
        } catch (LadleException e) {
            if (table.isBlank() || database.tables(schema).contains(table)) {
                throw e;
            }
            return false;
        }
    }

    /** Empty if there is no such table. Unlike {@link #has}, it leaves a transaction usable. */
    public Optional<List<String>> columnsIfPresent(String schema, String table) {
        if (table.isBlank()) {
            return Optional.empty();
        }
        List<String> columns = new ArrayList<>();
        Optional<String> failure = database.call(session -> RowWriter.attemptAlone(
                        session, same -> columns.addAll(Database.columns(same, quoted(schema, table))))
                .map(session::describe));
        if (failure.isPresent() && database.tables(schema).contains(table)) {
            throw new LadleException("Cannot read the table " + table + ": " + failure.get());
        }
        return failure.isPresent() ? Optional.empty() : Optional.of(columns);
    }

    public long count(String schema, String table) {
        String sql = "SELECT count(*) FROM " + quoted(schema, table);
        return database.call(session -> {
            try (Statement statement = session.connection().createStatement();
                    ResultSet count = session.running(statement).executeQuery(sql)) {
                return count.next() ? count.getLong(1) : 0;
            }
        });
    }

    public void truncate(String schema, String table) {
        database.execute(database.dialect().truncate + " " + quoted(schema, table));
    }

    /** Hands a query's rows to {@code sink}, on the connection's thread, and returns their number. */
    public long read(SqlText text, Consumer<Batch> sink) {
        return database.call(session -> {
            try (Query query = new Query(database, text, 0, 0);
                    ResultSet result = query.run(new Parameters(database, new Batch(Schema.EMPTY, 1)), 0)) {
                return copy(ResultReader.of(database, result, null), sink);
            }
        });
    }

    private static long copy(ResultReader reader, Consumer<Batch> sink) throws SQLException {
        long count = 0;
        boolean more = reader.advance();
        while (more) {
            BatchBuilder rows = new BatchBuilder(reader.schema(), BATCH_ROWS);
            long bytes = 0;
            while (more && rows.size() < BATCH_ROWS && bytes < MOST_BATCH_BYTES) {
                bytes += reader.copyTo(rows);
                more = reader.advance();
            }
            count += rows.size();
            sink.accept(rows.build());
        }
        return count;
    }

    private String quoted(String schema, String table) {
        if (table.isBlank()) {
            throw new LadleException("No table is named.");
        }
        return database.names().table(schema, table);
    }
}
