package org.pentaho.di.core.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Parameters;
import dev.ladle.engine.database.ResultReader;
import dev.ladle.engine.database.Session;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.database.Tables;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.script.JavaValues;
import dev.ladle.steps.script.RowWriter;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.pentaho.di.core.Const;
import org.pentaho.di.core.RowMetaAndData;
import org.pentaho.di.core.exception.KettleDatabaseException;
import org.pentaho.di.core.row.RowDataUtil;
import org.pentaho.di.core.row.RowMeta;
import org.pentaho.di.core.row.RowMetaInterface;

/** A connection of the code's own. Each statement is permanent at once, until {@link #setAutoCommit} says otherwise. */
public final class Database implements AutoCloseable {
    private final DatabaseMeta description;
    private final Conversions conversions;
    private final IdentityHashMap<ResultSet, ResultReader> readers = new IdentityHashMap<>();
    private final IdentityHashMap<ResultSet, Statement> statements = new IdentityHashMap<>();
    private dev.ladle.engine.database.Database connected;
    private Schema lastFields = Schema.EMPTY;

    public Database(DatabaseMeta description) {
        this.description = Objects.requireNonNull(description, "There is no such connection");
        this.conversions = Conversions.of(description.variables.all());
    }

    /** The first argument is what Kettle would log under. */
    public Database(Object unusedParent, DatabaseMeta description) {
        this(description);
    }

    public DatabaseMeta getDatabaseMeta() {
        return description;
    }

    public void connect() throws KettleDatabaseException {
        try {
            if (connected == null) {
                connected = description.databases.connect(description.settings, description.variables.all());
            }
        } catch (LadleException e) {
            throw new KettleDatabaseException(e.getMessage(), e);
        }
    }

    /** Commits first, as in Kettle. Unlike there, a commit that fails is an error. */
    public void disconnect() {
        if (connected == null) {
            return;
        }
        try {
            commit();
        } catch (KettleDatabaseException e) {
            throw new LadleException("The last changes were not committed: " + e.getMessage(), e);
        } finally {
            description.databases.disconnect(connected);
            connected = null;
            readers.clear();
            statements.clear();
        }
    }

    @Override
    public void close() {
        disconnect();
    }

    /** Null unless it is connected. */
    public Connection getConnection() {
        return connected == null ? null : connected.call(Session::connection);
    }

    public DatabaseMetaData getDatabaseMetaData() throws KettleDatabaseException {
        return call(session -> session.connection().getMetaData());
    }

    public void setAutoCommit(boolean on) throws KettleDatabaseException {
        run(session -> session.connection().setAutoCommit(on));
    }

    public void commit() throws KettleDatabaseException {
        run(session -> {
            if (!session.connection().isClosed() && !session.connection().getAutoCommit()) {
                session.connection().commit();
            }
        });
    }

    public void rollback() throws KettleDatabaseException {
        run(session -> {
            if (!session.connection().getAutoCommit()) {
                session.connection().rollback();
            }
        });
    }

    public boolean checkTableExists(String table) throws KettleDatabaseException {
        return checkTableExists("", table);
    }

    public boolean checkTableExists(String schema, String table) throws KettleDatabaseException {
        return attempt(() -> new Tables(connected).has(Const.nullToEmpty(schema), table));
    }

    public PreparedStatement prepareSQL(String sql) throws KettleDatabaseException {
        return call(session -> session.connection().prepareStatement(sql));
    }

    public void execStatement(String sql) throws KettleDatabaseException {
        execStatement(sql, null, null);
    }

    public void execStatement(String sql, RowMetaInterface fields, Object[] values) throws KettleDatabaseException {
        run(session -> executed(session, sql, fields, values).close());
    }

    /** Statements separated by semicolons. */
    public void execStatements(String script) throws KettleDatabaseException {
        run(session -> session.execute(script));
    }

    public ResultSet openQuery(String sql) throws KettleDatabaseException {
        return openQuery(sql, null, null);
    }

    public ResultSet openQuery(String sql, RowMetaInterface fields, Object[] values) throws KettleDatabaseException {
        return call(session -> {
            Statement statement = executed(session, sql, fields, values);
            ResultSet result = rowsOf(statement);
            statements.put(result, statement);
            lastFields = reader(result).schema();
            return result;
        });
    }

    /** Null at the end. */
    public Object[] getRow(ResultSet result) throws KettleDatabaseException {
        return call(_ -> next(reader(result)));
    }

    /** The fields of the query that was opened or read last. */
    public RowMetaInterface getReturnRowMeta() {
        return new RowMeta(lastFields, conversions);
    }

    public void closeQuery(ResultSet result) throws KettleDatabaseException {
        readers.remove(result);
        run(_ -> {
            try (Statement _ = statements.remove(result)) {
                if (result != null) {
                    result.close();
                }
            }
        });
    }

    /** All rows if the limit is 0. */
    public List<Object[]> getRows(String sql, int limit) throws KettleDatabaseException {
        return rows(sql, null, null, limit);
    }

    /** Its data is null if there is no row. */
    public RowMetaAndData getOneRow(String sql) throws KettleDatabaseException {
        return getOneRow(sql, null, null);
    }

    public RowMetaAndData getOneRow(String sql, RowMetaInterface fields, Object[] values)
            throws KettleDatabaseException {
        List<Object[]> rows = rows(sql, fields, values, 1);
        return new RowMetaAndData(getReturnRowMeta(), rows.isEmpty() ? null : rows.getFirst());
    }

    private List<Object[]> rows(String sql, RowMetaInterface fields, Object[] values, int limit)
            throws KettleDatabaseException {
        return call(session -> {
            try (Statement statement = executed(session, sql, fields, values)) {
                ResultReader reader = ResultReader.of(connected, rowsOf(statement), null);
                List<Object[]> rows = new ArrayList<>();
                for (Object[] row = next(reader); row != null; row = rows.size() == limit ? null : next(reader)) {
                    rows.add(row);
                }
                return rows;
            }
        });
    }

    private Statement executed(Session session, String sql, RowMetaInterface fields, Object[] values)
            throws SQLException {
        Connection connection = session.connection();
        Statement statement = fields == null ? connection.createStatement() : connection.prepareStatement(sql);
        try {
            session.running(statement);
            if (fields == null) {
                statement.execute(sql);
            } else {
                PreparedStatement prepared = (PreparedStatement) statement;
                new Parameters(connected, RowWriter.batch(fields.schema(), values, conversions))
                        .set(prepared, SqlText.plain(sql), 0);
                prepared.execute();
            }
            return statement;
        } catch (SQLException | RuntimeException e) {
            statement.close();
            throw e;
        }
    }

    private static ResultSet rowsOf(Statement statement) throws SQLException {
        ResultSet result = statement.getResultSet();
        if (result == null) {
            statement.close();
            throw new SQLException("The statement is no query.");
        }
        return result;
    }

    private ResultReader reader(ResultSet result) throws SQLException {
        if (!readers.containsKey(result)) {
            readers.put(result, ResultReader.withoutLookingAhead(connected, result));
        }
        return readers.get(result);
    }

    private Object[] next(ResultReader reader) throws SQLException {
        lastFields = reader.schema();
        if (!reader.advance()) {
            return null;
        }
        BatchBuilder row = new BatchBuilder(lastFields, 1);
        reader.copyTo(row);
        return JavaValues.row(row.build(), 0, lastFields.size() + RowDataUtil.OVER_ALLOCATE_SIZE);
    }

    private void run(Session.Action action) throws KettleDatabaseException {
        call(session -> {
            action.run(session);
            return session;
        });
    }

    private <T> T call(Session.Work<T> work) throws KettleDatabaseException {
        return attempt(() -> connected.call(work));
    }

    private <T> T attempt(Supplier<T> work) throws KettleDatabaseException {
        if (connected == null) {
            throw new KettleDatabaseException("Call connect() before using '" + description + "'.");
        }
        try {
            return work.get();
        } catch (LadleException e) {
            throw new KettleDatabaseException(e.getMessage(), e);
        }
    }
}
