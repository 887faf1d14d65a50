package dev.ladle.engine.database;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The fields that Kettle makes of a result's columns. */
final class ColumnFields {
    /** The length by which Kettle marks a text of any size. */
    static final int CLOB_LENGTH = 9_999_999;

    private static final int DIGITS_OF_A_DOUBLE = 15;
    private static final int DIGITS_OF_A_LONG = 18;
    private static final int ABSURD_SIZE = 126;

    /** A data service's columns are Kettle's fields already, so their sizes do not choose their types. */
    private static final Map<Integer, ValueType> SERVICE_TYPES = Map.of(
            Types.VARCHAR, ValueType.STRING, Types.DOUBLE, ValueType.NUMBER, Types.DECIMAL, ValueType.BIG_NUMBER);

    private final Database database;
    private final ResultSetMetaData columns;

    private ColumnFields(Database database, ResultSetMetaData columns) {
        this.database = database;
        this.columns = columns;
    }

    static Schema of(Database database, ResultSetMetaData columns) throws SQLException {
        ColumnFields mapping = new ColumnFields(database, columns);
        List<Field> fields = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            String label = columns.getColumnLabel(column);
            fields.add(mapping.field(column).named(label == null || label.isBlank() ? "Field" + (column + 1) : label));
        }
        return Schema.EMPTY.plus(fields);
    }

    private Field field(int column) throws SQLException {
        int type = columns.getColumnType(column);
        if (database.type() == DatabaseType.KETTLE_THIN && SERVICE_TYPES.containsKey(type)) {
            return serviceField(SERVICE_TYPES.get(type), columns.getPrecision(column), columns.getScale(column));
        }
        return switch (type) {
            case Types.CHAR, Types.VARCHAR, Types.NVARCHAR, Types.LONGVARCHAR ->
                sized(ValueType.STRING, columns.getColumnDisplaySize(column), -1);
            case Types.CLOB, Types.NCLOB -> sized(ValueType.STRING, CLOB_LENGTH, -1);
            // SQLite's driver calls a column that is declared BIGINT unsigned, so Kettle too reads it as a BigNumber.
            case Types.BIGINT ->
                columns.isSigned(column) ? sized(ValueType.INTEGER, 15, 0) : sized(ValueType.BIG_NUMBER, 16, 0);
            case Types.INTEGER -> sized(ValueType.INTEGER, 9, 0);
            case Types.SMALLINT -> sized(ValueType.INTEGER, 4, 0);
            case Types.TINYINT -> sized(ValueType.INTEGER, 2, 0);
            case Types.DOUBLE, Types.FLOAT, Types.REAL ->
                floating(type, columns.getPrecision(column), columns.getScale(column));
            case Types.DECIMAL, Types.NUMERIC ->
                decimal(sane(columns.getPrecision(column)), sane(columns.getScale(column)));
            case Types.TIMESTAMP ->
                sized(
                        database.settings().advanced().timestamps() ? ValueType.TIMESTAMP : ValueType.DATE,
                        columns.getScale(column),
                        -1);
            case Types.DATE, Types.TIME -> sized(ValueType.DATE, -1, -1);
            case Types.BOOLEAN, Types.BIT -> sized(ValueType.BOOLEAN, -1, -1);
            case Types.BINARY, Types.BLOB, Types.VARBINARY, Types.LONGVARBINARY -> binary(type, column);
            default -> sized(ValueType.STRING, -1, columns.getScale(column));
        };
    }

    private Field serviceField(ValueType type, int length, int scale) {
        boolean hasSize = type != ValueType.NUMBER && length > 0;
        return sized(type, hasSize ? length : -1, hasSize && scale > 0 ? scale : -1);
    }

    private Field floating(int type, int digits, int scale) {
        int length = sane(digits);
        int precision = scale == 0 ? -1 : sane(scale);
        boolean sizeIsNominal = switch (database.dialect()) {
            case POSTGRESQL -> type == Types.DOUBLE;
            case MYSQL -> precision >= length || precision < 0;
            default -> false;
        };
        return sizeIsNominal ? sized(ValueType.NUMBER, -1, -1) : fraction(length, precision);
    }

    private Field decimal(int length, int precision) {
        Dialect dialect = database.dialect();
        if (length <= 0 && precision <= 0) {
            return sized(
                    dialect == Dialect.POSTGRESQL || dialect == Dialect.ORACLE
                            ? ValueType.BIG_NUMBER
                            : ValueType.NUMBER,
                    -1,
                    -1);
        }
        if (precision != 0) {
            return fraction(length, precision);
        }
        boolean oracleInteger = dialect == Dialect.ORACLE
                && length == 38
                && !database.settings().advanced().strictNumber38();
        return sized(length <= DIGITS_OF_A_LONG || oracleInteger ? ValueType.INTEGER : ValueType.BIG_NUMBER, length, 0);
    }

    private Field fraction(int length, int precision) {
        return sized(
                Math.max(length, precision) > DIGITS_OF_A_DOUBLE ? ValueType.BIG_NUMBER : ValueType.NUMBER,
                length,
                precision);
    }

    /** Kettle keeps long texts in SQLite's BLOBs, and reads Oracle's RAW as hexadecimal text. */
    private Field binary(int type, int column) throws SQLException {
        if (database.dialect() == Dialect.ORACLE && (type == Types.VARBINARY || type == Types.LONGVARBINARY)) {
            return sized(ValueType.STRING, columns.getColumnDisplaySize(column), -1);
        }
        return sized(database.settings().type() == DatabaseType.SQLITE ? ValueType.STRING : ValueType.BINARY, -1, -1);
    }

    private Field sized(ValueType type, int length, int precision) {
        return database.conversions().newField("", type).withSize(length, precision);
    }

    private static int sane(int size) {
        return size >= ABSURD_SIZE ? -1 : size;
    }
}
