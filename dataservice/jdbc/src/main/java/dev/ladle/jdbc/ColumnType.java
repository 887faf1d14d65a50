package dev.ladle.jdbc;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that a query's columns have, with Kettle's number for each and what JDBC calls it. */
enum ColumnType {
    INTEGER(5, "BIGINT", Long.class, 19, Types.BIGINT, Types.INTEGER, Types.SMALLINT, Types.TINYINT),
    BINARY(8, "VARBINARY", byte[].class, 0, Types.VARBINARY, Types.BINARY, Types.LONGVARBINARY, Types.BLOB),
    BIG_NUMBER(6, "DECIMAL", BigDecimal.class, 0, Types.DECIMAL, Types.NUMERIC),
    NUMBER(1, "DOUBLE", Double.class, 15, Types.DOUBLE, Types.FLOAT, Types.REAL),
    STRING(2, "VARCHAR", String.class, 0, Types.VARCHAR, Types.CHAR, Types.LONGVARCHAR, Types.NVARCHAR, Types.CLOB),
    BOOLEAN(4, "BOOLEAN", Boolean.class, 1, Types.BOOLEAN, Types.BIT),
    TIMESTAMP(9, "TIMESTAMP", Timestamp.class, 29, Types.TIMESTAMP, Types.DATE),
    /** Kettle's dates have a time of day. */
    DATE(3, "TIMESTAMP", Timestamp.class, 23, Types.TIMESTAMP);

    final String sqlName;
    final Class<?> javaClass;
    final int sqlType;

    /** In digits or characters; 0 if each column has its own. */
    final int size;

    private final int id;

    @SuppressWarnings("ImmutableEnumChecker") // Never written.
    private final int[] sqlTypes;

    /** The first SQL type is the one that columns report. */
    ColumnType(int id, String sqlName, Class<?> javaClass, int size, int... sqlTypes) {
        this.id = id;
        this.sqlName = sqlName;
        this.javaClass = javaClass;
        this.size = size;
        this.sqlType = sqlTypes[0];
        this.sqlTypes = sqlTypes;
    }

    static ColumnType ofId(int id) throws SQLException {
        return Stream.of(values())
                .filter(type -> type.id == id)
                .findFirst()
                .orElseThrow(() -> Errors.of("08S01", "The server sent a column of the unknown type " + id + "."));
    }

    static @Nullable ColumnType ofSqlType(int sqlType) {
        return Stream.of(values())
                .filter(type -> Arrays.stream(type.sqlTypes).anyMatch(each -> each == sqlType))
                .findFirst()
                .orElse(null);
    }

    boolean isNumeric() {
        return Number.class.isAssignableFrom(javaClass);
    }

    /** Whether its values differ in length. */
    boolean hasSlices() {
        return size == 0;
    }
}
