package dev.ladle.engine.database;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.function.Rounding;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.function.IntFunction;

/** The rows of a batch as values for a statement's markers, one for each field, converted as Kettle does. */
public final class Parameters {
    /** Kettle's mark on a Date that has no time of day. */
    private static final int DATE_ONLY = 1;

    @FunctionalInterface
    private interface Setter {
        void set(PreparedStatement statement, int marker, int row) throws SQLException;
    }

    private final Database database;
    private final Batch rows;
    private final boolean textAsBytes;
    private final Setter[] setters;

    /** The batch must have no lazy column. */
    public Parameters(Database database, Batch rows) {
        this(database, rows, false);
    }

    /** @param textAsBytes texts are sent as UTF-8 bytes, which the statement casts */
    Parameters(Database database, Batch rows, boolean textAsBytes) {
        this.textAsBytes = textAsBytes;
        this.database = database;
        this.rows = rows;
        this.setters = new Setter[rows.schema().size()];
        Arrays.setAll(setters, index -> setter(rows.schema().field(index), rows.stored(index)));
    }

    /** How many values a row has. */
    int size() {
        return setters.length;
    }

    Batch rows() {
        return rows;
    }

    void setOne(PreparedStatement statement, int marker, int index, int row) throws SQLException {
        setters[index].set(statement, marker, row);
    }

    /** Sets the markers from {@code first} on to the values of a row. */
    public void set(PreparedStatement statement, int first, int row) throws SQLException {
        for (int index = 0; index < setters.length; index++) {
            setters[index].set(statement, first + index, row);
        }
    }

    /** Sets the statement's bound values, and its other markers to the values of a row. */
    public void set(PreparedStatement statement, SqlText text, int row) throws SQLException {
        int next = 0;
        for (int marker = 1; marker <= setters.length + text.bound().size(); marker++) {
            Object value = text.bound().get(marker);
            if (value == null) {
                setters[next++].set(statement, marker, row);
            } else if (value instanceof String && database.dialect() == Dialect.POSTGRESQL) {
                // Untyped, as the literal was, so that it can be compared with a number or a date.
                statement.setObject(marker, value, Types.OTHER);
            } else if (value instanceof BigDecimal number && database.dialect() == Dialect.SQLITE) {
                // The driver would send text, which is greater than every number.
                statement.setDouble(marker, number.doubleValue());
            } else {
                statement.setObject(marker, value);
            }
        }
    }

    /** No row has more bytes of text and binaries than this. */
    long widestRow() {
        long total = 0;
        for (int index = 0; index < setters.length; index++) {
            total += rows.stored(index) instanceof TextColumn text
                    ? longest(text)
                    : rows.schema().field(index).type() == ValueType.BINARY
                            ? rows.stored(index).bytes()
                            : 0;
        }
        return total;
    }

    private static int longest(TextColumn text) {
        int longest = 0;
        for (int row = 0; row < text.size(); row++) {
            longest = Math.max(longest, text.length(row));
        }
        return longest;
    }

    private Setter setter(Field field, Column column) {
        return switch (field.type()) {
            case STRING -> texts((TextColumn) column);
            case INTEGER ->
                orNull(
                        column,
                        Types.BIGINT,
                        (s, marker, row) -> s.setLong(marker, ((LongColumn) column).values()[row]));
            case NUMBER ->
                orNull(
                        column,
                        Types.DOUBLE,
                        (s, marker, row) ->
                                s.setDouble(marker, rounded(((DoubleColumn) column).values()[row], field.precision())));
            case BOOLEAN -> booleans((LongColumn) column);
            case DATE, TIMESTAMP -> dates(field, column);
            case BIG_NUMBER ->
                orNull(
                        column,
                        Types.DECIMAL,
                        (s, marker, row) -> s.setBigDecimal(marker, (BigDecimal) column.value(field.type(), row)));
            case BINARY ->
                orNull(
                        column,
                        Types.BINARY,
                        (s, marker, row) -> s.setBytes(marker, (byte[]) column.value(field.type(), row)));
            case INTERNET_ADDRESS ->
                orNull(
                        column,
                        Types.OTHER,
                        (s, marker, row) -> s.setObject(
                                marker,
                                ((InetAddress) requireNonNull(column.value(field.type(), row))).getHostAddress(),
                                database.dialect() == Dialect.POSTGRESQL ? Types.OTHER : Types.VARCHAR));
            case NONE, SERIALIZABLE ->
                orNull(column, Types.VARCHAR, (s, marker, row) -> s.setObject(marker, column.value(field.type(), row)));
        };
    }

    private Setter orNull(Column column, int sqlType, Setter value) {
        return (statement, marker, row) -> {
            if (column.isNull(row)) {
                setNull(statement, marker, sqlType);
            } else {
                value.set(statement, marker, row);
            }
        };
    }

    /** Derby takes a null only with the type of its column. */
    private void setNull(PreparedStatement statement, int marker, int sqlType) throws SQLException {
        statement.setNull(
                marker,
                database.dialect() == Dialect.DERBY
                        ? statement.getParameterMetaData().getParameterType(marker)
                        : sqlType);
    }

    private Setter texts(TextColumn texts) {
        boolean emptyIsNull = database.conversions().emptyIsNull();
        return (statement, marker, row) -> {
            if (emptyIsNull ? texts.length(row) == 0 : texts.isNull(row)) {
                setNull(statement, marker, Types.VARCHAR);
            } else if (textAsBytes) {
                statement.setBytes(marker, Arrays.copyOfRange(texts.data(), texts.starts()[row], texts.ends()[row]));
            } else {
                statement.setString(marker, texts.string(row));
            }
        };
    }

    private Setter booleans(LongColumn flags) {
        return database.settings().advanced().booleans()
                ? orNull(flags, Types.BOOLEAN, (s, marker, row) -> s.setBoolean(marker, flags.values()[row] != 0))
                : orNull(
                        flags,
                        Types.CHAR,
                        (s, marker, row) -> s.setString(marker, flags.values()[row] != 0 ? "Y" : "N"));
    }

    private Setter dates(Field field, Column column) {
        Calendar calendar = new GregorianCalendar(database.zoneOf(field));
        IntFunction<Instant> instants = row -> (Instant) requireNonNull(column.value(field.type(), row));
        return isDateOnly(field)
                ? orNull(
                        column,
                        Types.DATE,
                        (s, marker, row) ->
                                s.setDate(marker, new Date(instants.apply(row).toEpochMilli()), calendar))
                : orNull(
                        column,
                        Types.TIMESTAMP,
                        (s, marker, row) -> s.setTimestamp(marker, Timestamp.from(instants.apply(row)), calendar));
    }

    static boolean isDateOnly(Field field) {
        return field.type() == ValueType.DATE && field.precision() == DATE_ONLY;
    }

    /** A Number goes to a database with no more decimals than its precision. */
    static double rounded(double value, int precision) {
        return precision < 0 ? value : Rounding.roundNumber(value, precision, Rounding.Mode.HALF_EVEN);
    }
}
