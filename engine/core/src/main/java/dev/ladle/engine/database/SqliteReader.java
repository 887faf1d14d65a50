package dev.ladle.engine.database;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.core.Codes;
import org.sqlite.core.CoreStatement;
import org.sqlite.core.DB;
import org.sqlite.core.SafeStmtPtr;

/**
 * Reads a result of SQLite. Its driver takes a column's type from the first row and cuts later values to fit, so this
 * looks further ahead and checks every value. It asks the driver's lower layer, which hands out texts as UTF-8.
 */
final class SqliteReader implements ResultReader {
    private static final int ROWS_AHEAD = 1000;
    private static final int BYTES_AHEAD = 8 << 20;

    private final ResultSet result;
    private final SafeStmtPtr statement;
    private final boolean utf8;
    private final ZoneId zone;
    private final Deque<@Nullable Object[]> ahead = new ArrayDeque<>();
    private Schema schema;
    private boolean ended;

    private SqliteReader(Database database, ResultSet result, Schema schema) throws SQLException {
        this.result = result;
        this.schema = schema;
        this.statement = result.getStatement().unwrap(CoreStatement.class).pointer;
        this.utf8 = database.session().hasUtf8File();
        this.zone = database.conversions().zone();
    }

    static ResultReader open(Database database, ResultSet result, @Nullable Schema fields) throws SQLException {
        if (fields != null) {
            return new SqliteReader(database, result, fields);
        }
        ResultSetMetaData columns = result.getMetaData();
        SqliteReader reader = new SqliteReader(database, result, ColumnFields.of(database, columns));
        for (int index = 0; index < reader.schema.size(); index++) {
            if (columns.getScale(index + 1) > 0) {
                reader.widen(index, 0.5, database.conversions());
            }
        }
        reader.lookAhead(database.conversions());
        return reader;
    }

    private void lookAhead(Conversions conversions) throws SQLException {
        long bytes = 0;
        while (ahead.size() < ROWS_AHEAD && bytes < BYTES_AHEAD && step()) {
            @Nullable Object[] row = new Object[schema.size()];
            for (int index = 0; index < row.length; index++) {
                row[index] = stored(index);
                bytes += size(row[index]);
                widen(index, row[index], conversions);
            }
            ahead.add(row);
        }
    }

    private void widen(int index, @Nullable Object value, Conversions conversions) {
        Field field = schema.field(index);
        ValueType wider = SqliteValues.widened(field.type(), value);
        if (wider != field.type()) {
            schema =
                    schema.with(index, conversions.newField(field.name(), wider).withSize(-1, -1));
        }
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public boolean advance() throws SQLException {
        return !ahead.isEmpty() || step();
    }

    private boolean step() throws SQLException {
        ended = ended || !result.next();
        return !ended;
    }

    @Override
    public int copyTo(BatchBuilder rows) throws SQLException {
        @Nullable Object[] early = ahead.poll();
        int bytes = early != null ? copy(early, rows) : statement.safeRunInt((db, pointer) -> copy(db, pointer, rows));
        rows.endRow();
        return bytes;
    }

    private int copy(@Nullable Object[] row, BatchBuilder rows) {
        int bytes = 0;
        for (int index = 0; index < row.length; index++) {
            bytes += add(index, row[index], rows.column(index));
        }
        return bytes;
    }

    private int copy(DB db, long pointer, BatchBuilder rows) throws SQLException {
        int bytes = 0;
        for (int index = 0; index < schema.size(); index++) {
            ColumnBuilder values = rows.column(index);
            if (utf8 && values instanceof ColumnBuilder.Texts texts) {
                bytes += addText(db.column_blob(pointer, index), texts);
                continue;
            }
            int storage = db.column_type(pointer, index);
            if (storage == Codes.SQLITE_NULL) {
                values.addNull();
            } else if (storage == Codes.SQLITE_INTEGER && schema.field(index).type() == ValueType.INTEGER) {
                ((ColumnBuilder.Longs) values).addLong(db.column_long(pointer, index));
            } else if (storage <= Codes.SQLITE_FLOAT && values instanceof ColumnBuilder.Doubles doubles) {
                doubles.addDouble(db.column_double(pointer, index));
            } else {
                bytes += add(index, stored(index), values);
            }
        }
        return bytes;
    }

    private static int addText(byte @Nullable [] text, ColumnBuilder.Texts texts) {
        if (text == null) {
            texts.addNull();
            return 0;
        }
        texts.addBytes(text, 0, text.length);
        return text.length;
    }

    private int add(int index, @Nullable Object value, ColumnBuilder values) {
        values.add(SqliteValues.fit(schema.field(index), value));
        return size(value);
    }

    /** The value as it is stored, but for dates, and for numbers among texts, which SQLite spells. */
    private @Nullable Object stored(int index) throws SQLException {
        Field field = schema.field(index);
        return switch (result.getObject(index + 1)) {
            case null -> null;
            case Object value when field.type().isTemporal() -> date(index, value);
            case Number _ when field.type() == ValueType.STRING -> result.getString(index + 1);
            case Integer small -> small.longValue();
            case Object value -> value;
        };
    }

    private @Nullable Instant date(int index, Object value) {
        if (value instanceof String text && text.isBlank()) {
            return null;
        }
        Optional<Instant> usual = value instanceof String text ? SqliteValues.date(text, zone) : Optional.empty();
        try {
            // The driver's options say how numbers and other texts are meant.
            return usual.isPresent()
                    ? usual.get()
                    : result.getTimestamp(index + 1).toInstant();
        } catch (SQLException _) {
            throw SqliteValues.misfit(schema.field(index), value);
        }
    }

    private static int size(@Nullable Object value) {
        return switch (value) {
            case String text -> text.length();
            case byte[] bytes -> bytes.length;
            case null, default -> 0;
        };
    }
}
