package dev.ladle.jdbc;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@link Statement}. Any thread may cancel or close it. */
class ServiceStatement extends Facade<Statement> {
    private final ServiceConnection connection;
    private long maxRows;
    private int timeoutSeconds;
    private boolean translatesEscapes = true;
    private boolean closesOnCompletion;
    private volatile @Nullable Request running;
    private volatile @Nullable Rows result;
    private volatile boolean closed;

    ServiceStatement(Class<? extends Statement> type, ServiceConnection connection) throws SQLException {
        super(type);
        this.connection = connection;
        this.maxRows = Math.max(0, connection.options.number("maxrows", 0));
    }

    /** Returns when the first rows have come, so a query that fails at once throws here. */
    final ResultSet run(String sql, Map<String, String> arguments) throws SQLException {
        closeResult();
        Request request = connection.request(timeoutSeconds);
        running = request;
        request.query(form(sql, arguments));
        Rows rows = new Rows(request, this);
        result = rows;
        return rows.face;
    }

    final List<ResultColumn> describe(String sql, Map<String, String> arguments) throws SQLException {
        Map<String, String> form = form(sql, arguments);
        form.put("Describe", "Y");
        try (Request request = connection.request(timeoutSeconds)) {
            request.query(form);
            return request.columns();
        }
    }

    final void resultClosed(Rows rows) {
        if (closesOnCompletion && rows == result) {
            close();
        }
    }

    private Map<String, String> form(String sql, Map<String, String> arguments) {
        Map<String, String> form = new HashMap<>(connection.options.parameters());
        form.putAll(arguments);
        form.put("SQL", translatesEscapes ? SqlText.withoutEscapes(sql) : sql);
        form.put("MaxRows", Long.toString(maxRows));
        return form;
    }

    private void closeResult() {
        Rows last = result;
        result = null;
        if (last != null) {
            last.close();
        }
    }

    public ResultSet executeQuery(String sql) throws SQLException {
        return run(sql, Collections.emptyMap());
    }

    public boolean execute(String sql) throws SQLException {
        executeQuery(sql);
        return true;
    }

    public boolean execute(String sql, int unusedGeneratedKeys) throws SQLException {
        return execute(sql);
    }

    public @Nullable ResultSet getResultSet() {
        Rows last = result;
        return last == null ? null : last.face;
    }

    public boolean getMoreResults() {
        closeResult();
        return false;
    }

    public boolean getMoreResults(int current) throws SQLException {
        if (current == Statement.KEEP_CURRENT_RESULT) {
            throw Errors.unsupported("KEEP_CURRENT_RESULT");
        }
        return getMoreResults();
    }

    public void cancel() {
        Request last = running;
        if (last != null) {
            last.cancel();
        }
    }

    public Connection getConnection() {
        return connection.face;
    }

    public int getMaxRows() {
        return (int) Math.min(maxRows, Integer.MAX_VALUE);
    }

    public long getLargeMaxRows() {
        return maxRows;
    }

    public void setMaxRows(int rows) throws SQLException {
        setLargeMaxRows(rows);
    }

    public void setLargeMaxRows(long rows) throws SQLException {
        if (rows < 0) {
            throw Errors.misuse("The most rows cannot be negative.");
        }
        maxRows = rows;
    }

    public void setMaxFieldSize(int bytes) throws SQLException {
        if (bytes != 0) {
            throw Errors.unsupported("Cutting values short");
        }
    }

    public int getQueryTimeout() {
        return timeoutSeconds;
    }

    public void setQueryTimeout(int seconds) throws SQLException {
        if (seconds < 0) {
            throw Errors.misuse("A time-out cannot be negative.");
        }
        timeoutSeconds = seconds;
    }

    public void setEscapeProcessing(boolean enabled) {
        translatesEscapes = enabled;
    }

    public void closeOnCompletion() {
        closesOnCompletion = true;
    }

    public boolean isCloseOnCompletion() {
        return closesOnCompletion;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    public void close() {
        closed = true;
        cancel();
        closeResult();
        connection.forget(this);
    }
}
