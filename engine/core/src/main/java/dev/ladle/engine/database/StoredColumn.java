package dev.ladle.engine.database;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;

/**
 * A column as its database describes it.
 *
 * @param type one of {@link Types}
 * @param size its characters or digits; 0 or less if nothing limits them
 */
record StoredColumn(String name, int type, String typeName, int size, int scale, boolean nullable) {
    static List<StoredColumn> allOf(ResultSetMetaData about) throws SQLException {
        List<StoredColumn> columns = new ArrayList<>();
        for (int column = 1; column <= about.getColumnCount(); column++) {
            columns.add(new StoredColumn(
                    about.getColumnLabel(column),
                    about.getColumnType(column),
                    about.getColumnTypeName(column),
                    about.getPrecision(column),
                    about.getScale(column),
                    about.isNullable(column) != ResultSetMetaData.columnNoNulls));
        }
        return columns;
    }

    boolean isText() {
        return type == Types.CHAR || type == Types.VARCHAR || type == Types.NCHAR || type == Types.NVARCHAR;
    }

    boolean isInteger() {
        return type == Types.TINYINT || type == Types.SMALLINT || type == Types.INTEGER || type == Types.BIGINT;
    }

    boolean isDecimal() {
        return type == Types.DECIMAL || type == Types.NUMERIC;
    }

    /** Every number with so many digits before the point fits. An integer type holds some with one more. */
    int wholeDigits() {
        return switch (type) {
            case Types.TINYINT -> 2;
            case Types.SMALLINT -> 4;
            case Types.INTEGER -> 9;
            case Types.BIGINT -> 18;
            default -> size - scale;
        };
    }

    /** With its sizes, as a user would write it. */
    String declaredType() {
        if (size <= 0 || size == Integer.MAX_VALUE || !(isText() || isDecimal())) {
            return typeName;
        }
        return typeName + "(" + size + (isDecimal() ? ", " + scale : "") + ")";
    }
}
