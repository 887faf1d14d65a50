package dev.ladle.engine.database;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Loads rows into some columns of a PostgreSQL table with COPY, which reads each value as text. */
public final class PostgresCopy {
    private final String sql;
    private final List<Converter> texts = new ArrayList<>();

    /** Each field names a column. Dates are written by their masks, unless that could swap the day and the month. */
    public PostgresCopy(KeyedTable table, Schema columns) {
        this.sql = "COPY " + table.name() + " (" + table.list(columns.names()) + ") FROM STDIN";
        Schema stored = table.fields(columns.names());
        Conversions conversions = table.database().conversions();
        for (int index = 0; index < columns.size(); index++) {
            texts.add(text(columns.field(index), stored.field(index).type(), conversions));
        }
    }

    private static Converter text(Field field, ValueType stored, Conversions conversions) {
        return switch (field.type()) {
            case DATE, TIMESTAMP -> {
                boolean unambiguous =
                        !stored.isTemporal() || conversions.mask(field).matches("yyyy.?MM.*");
                String inFull = "yyyy-MM-dd HH:mm:ss." + (field.type() == ValueType.DATE ? "SSS" : "SSSSSSSSS");
                yield conversions.formatter(unambiguous ? field : field.withMask(inFull));
            }
            // Booleans and numbers both read 1 and 0.
            case BOOLEAN -> conversions.plainText(field.withType(ValueType.INTEGER));
            case BIG_NUMBER -> SqlLiterals.eachValue(field, Object::toString);
            case BINARY ->
                SqlLiterals.eachValue(field, bytes -> "\\x" + HexFormat.of().formatHex((byte[]) bytes));
            default -> conversions.plainText(field);
        };
    }

    /** The change that loads {@code values}, which has no lazy column, and then gives {@code result}. */
    public Change of(Batch values, Batch result, RowErrors errors) {
        TextColumn[] columns = new TextColumn[texts.size()];
        Arrays.setAll(columns, index -> texts.get(index).convert(values.stored(index), errors));
        return new Change() {
            @Override
            public boolean isBatched() {
                return true;
            }

            @Override
            public boolean canBeUndone(Session session) {
                return true;
            }

            @Override
            public void applyAll(Session session) throws SQLException {
                copy(session, lines(columns, 0, values.size()));
            }

            @Override
            public void applyOne(Session session, int row) throws SQLException {
                copy(session, lines(columns, row, row + 1));
            }

            @Override
            public Batch result() {
                return result;
            }
        };
    }

    private void copy(Session session, ByteBuffer lines) throws SQLException {
        CopyIn copy =
                session.connection().unwrap(PGConnection.class).getCopyAPI().copyIn(sql);
        try {
            copy.writeToCopy(lines.array(), lines.arrayOffset(), lines.position());
            copy.endCopy();
        } finally {
            if (copy.isActive()) {
                copy.cancelCopy();
            }
        }
    }

    private static ByteBuffer lines(TextColumn[] columns, int from, int to) {
        long room = 0;
        for (TextColumn column : columns) {
            for (int row = from; row < to; row++) {
                room += 2L * column.length(row) + 3;
            }
        }
        ByteBuffer lines = ByteBuffer.allocate(Math.toIntExact(room));
        for (int row = from; row < to; row++) {
            for (int index = 0; index < columns.length; index++) {
                put(lines, columns[index], row);
                lines.put((byte) (index + 1 < columns.length ? '\t' : '\n'));
            }
        }
        return lines;
    }

    private static void put(ByteBuffer lines, TextColumn column, int row) {
        if (column.isNull(row)) {
            lines.put((byte) '\\').put((byte) 'N');
            return;
        }
        for (int at = column.starts()[row]; at < column.ends()[row]; at++) {
            byte next = column.data()[at];
            switch (next) {
                case '\\' -> lines.put(next).put(next);
                case '\t' -> lines.put((byte) '\\').put((byte) 't');
                case '\n' -> lines.put((byte) '\\').put((byte) 'n');
                case '\r' -> lines.put((byte) '\\').put((byte) 'r');
                default -> lines.put(next);
            }
        }
    }
}
