package dev.ladle.engine.database;

import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.TimeZone;

/** Reads a result of a database whose columns keep to their types. */
final class JdbcReader implements ResultReader {
    private final ResultSet result;
    private final Schema schema;
    private final ValueType[] types;
    private final Calendar calendar;

    JdbcReader(Database database, ResultSet result, Schema schema) {
        this.result = result;
        this.schema = schema;
        this.types = schema.fields().stream().map(Field::type).toArray(ValueType[]::new);
        this.calendar = new GregorianCalendar(
                TimeZone.getTimeZone(database.conversions().zone()));
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public boolean advance() throws SQLException {
        return result.next();
    }

    @Override
    public int copyTo(BatchBuilder rows) throws SQLException {
        int bytes = 0;
        for (int index = 0; index < types.length; index++) {
            try {
                bytes += copy(index + 1, types[index], rows.column(index));
            } catch (SQLException e) {
                throw new SQLException(
                        "Cannot read the column '" + schema.field(index).name() + "': " + e.getMessage(), e);
            }
        }
        rows.endRow();
        return bytes;
    }

    private int copy(int column, ValueType type, ColumnBuilder values) throws SQLException {
        switch (type) {
            case INTEGER -> addLong(result.getLong(column), values);
            case BOOLEAN -> addLong(result.getBoolean(column) ? 1 : 0, values);
            case NUMBER -> addDouble(result.getDouble(column), values);
            case BIG_NUMBER -> values.add(result.getBigDecimal(column));
            case DATE, TIMESTAMP -> {
                Timestamp time = result.getTimestamp(column, calendar);
                values.add(time == null ? null : time.toInstant());
            }
            case BINARY -> {
                byte[] bytes = result.getBytes(column);
                values.add(bytes);
                return bytes == null ? 0 : bytes.length;
            }
            default -> {
                String text = result.getString(column);
                values.add(text);
                return text == null ? 0 : text.length();
            }
        }
        return 0;
    }

    private void addLong(long value, ColumnBuilder values) throws SQLException {
        if (value == 0 && result.wasNull()) {
            values.addNull();
        } else {
            ((ColumnBuilder.Longs) values).addLong(value);
        }
    }

    private void addDouble(double value, ColumnBuilder values) throws SQLException {
        if (value == 0 && result.wasNull()) {
            values.addNull();
        } else {
            ((ColumnBuilder.Doubles) values).addDouble(value);
        }
    }
}
