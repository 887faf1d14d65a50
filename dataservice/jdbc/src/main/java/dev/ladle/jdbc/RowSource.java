package dev.ladle.jdbc;

import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows behind a result set. */
interface RowSource extends AutoCloseable {
    List<ResultColumn> columns();

    /** Asked before the first row is read. */
    boolean isEmpty();

    /** False only if all rows have been given. */
    boolean next() throws SQLException;

    /** A value of the current row, of its {@link ColumnType}'s class. Columns count from 0. */
    @Nullable
    Object value(int column);

    @Override
    void close();
}
