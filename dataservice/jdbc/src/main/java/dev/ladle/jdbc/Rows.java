package dev.ladle.jdbc;

import java.lang.reflect.Method;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A {@link ResultSet}. */
final class Rows extends Facade<ResultSet> {
    private final RowSource source;
    private final @Nullable ServiceStatement statement;
    private final List<ResultColumn> columns;
    private final Map<String, Integer> numbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private long row;
    private boolean onRow;
    private boolean wasNull;
    private volatile boolean closed;

    Rows(RowSource source, @Nullable ServiceStatement statement) {
        super(ResultSet.class);
        this.source = source;
        this.statement = statement;
        this.columns = source.columns();
        for (int index = 0; index < columns.size(); index++) {
            numbers.putIfAbsent(columns.get(index).name, index + 1);
        }
    }

    /** What is called for each row takes a short cut. Every getter with arguments reads a column. */
    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        String name = method.getName();
        if (arguments != null) {
            return name.startsWith("get") ? get(method, arguments) : super.invoke(proxy, method, arguments);
        }
        if (name.equals("next")) {
            return next();
        }
        return name.equals("wasNull") ? (Object) wasNull : super.invoke(proxy, method, null);
    }

    private boolean next() throws SQLException {
        requireOpen();
        onRow = false;
        onRow = source.next();
        row += onRow ? 1 : 0;
        return onRow;
    }

    private @Nullable Object get(Method getter, @Nullable Object[] arguments) throws SQLException {
        if (!onRow) {
            requireOpen();
            throw Errors.of("24000", "The result set is not on a row.");
        }
        Object column = arguments[0];
        int number = column instanceof Integer ? (Integer) column : findColumn(String.valueOf(column));
        Object value = source.value(Errors.index(number, columns.size(), "column"));
        wasNull = value == null;
        Object detail = arguments.length > 1 ? arguments[1] : null;
        Class<?> type = detail instanceof Class ? (Class<?>) detail : getter.getReturnType();
        if (value == null) {
            return Values.nothing(type);
        }
        try {
            return detail == null ? Values.as(type, value) : Values.as(type, value, detail);
        } catch (SQLDataException e) {
            throw new SQLDataException(
                    "Row " + row + ", column '" + columns.get(number - 1).name + "': " + e.getMessage(),
                    e.getSQLState(),
                    e);
        }
    }

    public int findColumn(String label) throws SQLException {
        Integer number = numbers.get(label);
        if (number == null) {
            throw Errors.of("42S22", "There is no column '" + label + "'. The columns are " + numbers.keySet() + ".");
        }
        return number;
    }

    public ResultSetMetaData getMetaData() {
        return new RowsDescription(columns).face;
    }

    public @Nullable Statement getStatement() {
        return statement == null ? null : statement.face;
    }

    public int getRow() {
        return onRow ? (int) Math.min(row, Integer.MAX_VALUE) : 0;
    }

    public boolean isBeforeFirst() {
        return row == 0 && !source.isEmpty();
    }

    public boolean isFirst() {
        return onRow && row == 1;
    }

    public boolean isAfterLast() {
        return !onRow && row > 0;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    public void close() {
        closed = true;
        onRow = false;
        source.close();
        if (statement != null) {
            statement.resultClosed(this);
        }
    }
}
