package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Collections;

/**
 * A query, ready to be run any number of times on the connection's thread.
 */
public final class Query implements AutoCloseable {
    private static final int FETCH_ROWS = 2000;
    private static final int LARGEST_DEFAULT_FETCH = 10;

    private final Session session;
    private final SqlText text;
    private final Statement statement;

    /**
     * Prepares the query.
     *
     * @param parameters how many values each run is given
     * @param limit the most rows of each run; 0 for all
     */
    public Query(Database database, SqlText text, int parameters, int limit) throws SQLException {
        this.session = database.session();
        this.text = text;
        Dialect dialect = database.dialect();
        if (dialect == Dialect.POSTGRESQL) {
            // Its driver streams only within a transaction.
            session.begin();
        }
        // With no values, a question mark may be an operator.
        this.statement = parameters + text.bound().size() > 0 || dialect == Dialect.SQLITE
                ? session.connection().prepareStatement(text.sql())
                : session.connection().createStatement();
        if (dialect == Dialect.SQLITE || !text.bound().isEmpty()) {
            requireMarkers(parameters);
        }
        statement.setMaxRows(limit);
        boolean streams =
                dialect == Dialect.MYSQL ? database.settings().advanced().streaming() : dialect != Dialect.SQLITE;
        if (streams && statement.getFetchSize() <= LARGEST_DEFAULT_FETCH) {
            statement.setFetchSize(limit > 0 ? Math.min(limit, FETCH_ROWS) : FETCH_ROWS);
        }
    }

    /** SQLite would take a marker that has no value for NULL. */
    private void requireMarkers(int parameters) throws SQLException {
        int markers = session.dialect() == Dialect.SQLITE
                ? ((PreparedStatement) statement).getParameterMetaData().getParameterCount()
                        - text.bound().size()
                : text.parameterCount(session.dialect());
        if (markers != parameters) {
            statement.close();
            throw new LadleException("The number of ? in the query is " + markers
                    + ", but the number of values for them is " + parameters + ".");
        }
    }

    public ResultSet run(Parameters values, int row) throws SQLException {
        if (session.running(statement) instanceof PreparedStatement prepared) {
            values.set(prepared, text, row);
            return prepared.executeQuery();
        }
        return statement.executeQuery(text.sql());
    }

    /** The fields of a step's query, outside a run. */
    public static Schema fields(Environment environment, String connection, String sql, boolean expandsVariables) {
        try (Database database =
                Database.forLooking(Connections.of(environment).require(connection), environment.variables())) {
            return fields(
                    database,
                    expandsVariables
                            ? SqlText.expand(sql, environment.variables(), database.dialect())
                            : SqlText.plain(sql));
        }
    }

    /** The fields of a query, which is run, with nulls for its parameters, only if the driver cannot describe it. */
    public static Schema fields(Database database, SqlText text) {
        return database.call(session -> {
            Dialect dialect = database.dialect();
            int markers = text.parameterCount(dialect);
            if (dialect != Dialect.SQLITE) {
                try (PreparedStatement described = session.connection().prepareStatement(text.sql())) {
                    ResultSetMetaData columns = session.running(described).getMetaData();
                    if (columns != null && columns.getColumnCount() > 0) {
                        return ColumnFields.of(database, columns);
                    }
                }
            }
            Schema texts = new Schema(Collections.nCopies(markers, Field.of("", ValueType.STRING)));
            Batch nulls = new BatchBuilder(texts, 1)
                    .addRow(Arrays.asList(new Object[markers]))
                    .build();
            try (Query query = new Query(database, text, markers, dialect == Dialect.SQLITE ? 0 : 1);
                    ResultSet result = query.run(new Parameters(database, nulls), 0)) {
                return ResultReader.of(database, result, null).schema();
            }
        });
    }

    @Override
    public void close() throws SQLException {
        statement.close();
    }
}
