package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Small statements and queries with bound values, for work on the connection's thread. */
public record Statements(Database database) {
    /** Runs the statement once for each row. It is not committed. */
    public void change(String sql, Batch rows) throws SQLException {
        Session session = database.session();
        session.beginWriting();
        Parameters values = new Parameters(database, rows);
        try (PreparedStatement statement = session.connection().prepareStatement(sql)) {
            for (int row = 0; row < rows.size(); row++) {
                values.set(statement, 1, row);
                statement.addBatch();
            }
            session.running(statement).executeBatch();
        }
    }

    public Batch firstRows(int most, String sql, String... texts) throws SQLException {
        Schema markers = new Schema(Collections.nCopies(texts.length, Field.of("", ValueType.STRING)));
        Batch values = new BatchBuilder(markers, 1).addRow(List.of(texts)).build();
        try (Query query = new Query(database, SqlText.plain(sql), texts.length, most);
                ResultSet result = query.run(new Parameters(database, values), 0)) {
            ResultReader reader = ResultReader.of(database, result, null);
            BatchBuilder rows = new BatchBuilder(reader.schema(), 1);
            while (reader.advance()) {
                reader.copyTo(rows);
            }
            return rows.build();
        }
    }

    /** Keeps other writers from a table, whose name is already quoted, where the database can. Disconnecting ends it. */
    public void lock(String table) throws SQLException {
        database.session().beginWriting();
        String sql = switch (database.dialect()) {
            case POSTGRESQL, ORACLE, DERBY -> "LOCK TABLE " + table + " IN EXCLUSIVE MODE";
            case MYSQL -> "LOCK TABLES " + table + " WRITE";
            case SQL_SERVER -> "SELECT COUNT(*) FROM " + table + " WITH (TABLOCKX, HOLDLOCK)";
            case SQLITE, H2, HSQLDB, MONETDB, STANDARD -> "DELETE FROM " + table + " WHERE 1 = 0";
        };
        database.session().execute(sql);
    }

    /** A value that was read from a column of dates. SQLite gives those as milliseconds or text. */
    public Optional<Instant> date(@Nullable Object value) {
        return Optional.ofNullable(value).map(present -> switch (present) {
            case Instant date -> date;
            case Long milliseconds when database.dialect() == Dialect.SQLITE -> Instant.ofEpochMilli(milliseconds);
            default ->
                SqliteValues.date(present.toString(), database.conversions().zone())
                        .orElseThrow(() -> new LadleException(RowErrors.quote(present.toString()) + " is not a date."));
        });
    }
}
