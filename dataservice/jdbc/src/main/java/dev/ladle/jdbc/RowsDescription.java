package dev.ladle.jdbc;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.List;

/** A {@link ResultSetMetaData}. */
final class RowsDescription extends Facade<ResultSetMetaData> {
    private static final int USUAL_WIDTH = 40;

    private final List<ResultColumn> columns;

    RowsDescription(List<ResultColumn> columns) {
        super(ResultSetMetaData.class);
        this.columns = columns;
    }

    public int getColumnCount() {
        return columns.size();
    }

    public String getColumnName(int number) throws SQLException {
        return column(number).name;
    }

    public String getColumnLabel(int number) throws SQLException {
        return column(number).name;
    }

    public int getColumnType(int number) throws SQLException {
        return column(number).type.sqlType;
    }

    public String getColumnTypeName(int number) throws SQLException {
        return column(number).type.sqlName;
    }

    public String getColumnClassName(int number) throws SQLException {
        return column(number).type.javaClass.getName();
    }

    public int getPrecision(int number) throws SQLException {
        return column(number).size;
    }

    public int getScale(int number) throws SQLException {
        return column(number).scale;
    }

    public int getColumnDisplaySize(int number) throws SQLException {
        ResultColumn column = column(number);
        if (column.type == ColumnType.BOOLEAN) {
            return "false".length();
        }
        return column.size == 0 ? USUAL_WIDTH : column.size + (column.type.isNumeric() ? "-.".length() : 0);
    }

    public boolean isSigned(int number) throws SQLException {
        return column(number).type.isNumeric();
    }

    public boolean isCaseSensitive(int number) throws SQLException {
        return column(number).type == ColumnType.STRING;
    }

    private ResultColumn column(int number) throws SQLException {
        return columns.get(Errors.index(number, columns.size(), "column"));
    }
}
