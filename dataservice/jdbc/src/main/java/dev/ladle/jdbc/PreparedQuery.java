package dev.ladle.jdbc;

import java.lang.reflect.Method;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link PreparedStatement}. Its values travel apart from the SQL, each with its type. */
final class PreparedQuery extends ServiceStatement {
    private final String sql;

    /** As they are sent; null where no value is set. */
    private final @Nullable String[] values;

    PreparedQuery(ServiceConnection connection, String sql) throws SQLException {
        super(PreparedStatement.class, connection);
        this.sql = sql;
        this.values = new String[SqlText.markers(sql)];
    }

    /** Each way to set a value comes here. */
    @Override
    @Nullable
    Object otherwise(Method method, @Nullable Object[] arguments) throws SQLException {
        if (method.getDeclaringClass() != PreparedStatement.class
                || !method.getName().startsWith("set")) {
            return super.otherwise(method, arguments);
        }
        int index = Errors.index((Integer) Objects.requireNonNull(arguments[0]), values.length, "question mark");
        values[index] = Arguments.encoded(method.getName(), arguments[1], arguments.length > 2 ? arguments[2] : null);
        return null;
    }

    public void clearParameters() {
        Arrays.fill(values, null);
    }

    public ResultSet executeQuery() throws SQLException {
        int unset = Arrays.asList(values).indexOf(null);
        if (unset >= 0) {
            throw Errors.of("07001", "Question mark " + (unset + 1) + " has no value.");
        }
        return run(sql, arguments(Arguments.NULL));
    }

    public boolean execute() throws SQLException {
        executeQuery();
        return true;
    }

    public ResultSetMetaData getMetaData() throws SQLException {
        try {
            return new RowsDescription(describe(sql, arguments(Arguments.NULL))).face;
        } catch (SQLSyntaxErrorException e) {
            // LIMIT and PARAMETER take no null.
            return new RowsDescription(describe(sql, arguments(Arguments.ZERO))).face;
        }
    }

    public ParameterMetaData getParameterMetaData() {
        return new Markers(values.length).face;
    }

    private Map<String, String> arguments(String ifUnset) {
        Map<String, String> form = new HashMap<>();
        for (int index = 0; index < values.length; index++) {
            form.put("Argument" + (index + 1), Objects.toString(values[index], ifUnset));
        }
        return form;
    }

    static final class Markers extends Facade<ParameterMetaData> {
        private final int count;

        Markers(int count) {
            super(ParameterMetaData.class);
            this.count = count;
        }

        public int getParameterCount() {
            return count;
        }
    }
}
