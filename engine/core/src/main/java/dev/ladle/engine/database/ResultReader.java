package dev.ladle.engine.database;

import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Copies the rows of a result into column builders. It is used on the connection's thread. */
public sealed interface ResultReader permits JdbcReader, SqliteReader {
    /**
     * Reads a result that has not been moved yet.
     *
     * @param fields those that an earlier result of the same query had, or null
     */
    static ResultReader of(Database database, ResultSet result, @Nullable Schema fields) throws SQLException {
        return database.dialect() == Dialect.SQLITE
                ? SqliteReader.open(database, result, fields)
                : new JdbcReader(
                        database, result, fields != null ? fields : ColumnFields.of(database, result.getMetaData()));
    }

    /** For a result that its owner may move too. SQLite's columns then take their types from the first row. */
    static ResultReader withoutLookingAhead(Database database, ResultSet result) throws SQLException {
        return of(database, result, ColumnFields.of(database, result.getMetaData()));
    }

    Schema schema();

    /** Moves to the next row, which may take long; false at the end. */
    boolean advance() throws SQLException;

    /** Adds the row to a builder of {@link #schema()}, and returns the size of its texts and binaries. */
    int copyTo(BatchBuilder rows) throws SQLException;
}
