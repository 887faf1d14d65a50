package dev.ladle.jdbc;

import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rows that the driver makes itself, for metadata. */
final class Table implements RowSource {
    private final List<ResultColumn> columns = new ArrayList<>();
    private final List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    private int row = -1;

    /** The names are apart by spaces. A column is text, unless its name ends in # (a number) or ? (a boolean). */
    Table(String names) {
        for (String name : names.split(" ", -1)) {
            ColumnType type = name.endsWith("#")
                    ? ColumnType.INTEGER
                    : name.endsWith("?") ? ColumnType.BOOLEAN : ColumnType.STRING;
            columns.add(new ResultColumn(name.replaceFirst("[#?]$", ""), type, -1, -1));
        }
    }

    /** Starts a row, whose values are null until they are {@link #set}. */
    Table add() {
        rows.add(new HashMap<>());
        return this;
    }

    Table set(String column, @Nullable Object value) {
        rows.get(rows.size() - 1)
                .put(column, value instanceof Integer ? (Object) ((Integer) value).longValue() : value);
        return this;
    }

    ResultSet result() {
        return new Rows(this, null).face;
    }

    @Override
    public List<ResultColumn> columns() {
        return columns;
    }

    @Override
    public boolean isEmpty() {
        return rows.isEmpty();
    }

    @Override
    public boolean next() {
        return ++row < rows.size();
    }

    @Override
    public @Nullable Object value(int column) {
        return rows.get(row).get(columns.get(column).name);
    }

    @Override
    public void close() {
        rows.clear();
    }
}
