package dev.ladle.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A frame of rows. Values are read where they lie, and only when they are asked for. */
final class Page {
    private static final int NO_NULLS = -1;

    private final List<ResultColumn> columns;
    private byte[] buffer = {};
    private ByteBuffer frame = ByteBuffer.wrap(buffer);
    private ColumnType[] types = {};
    private int[] nullsAt = {};
    private int[] valuesAt = {};
    private int size;

    Page(List<ResultColumn> columns) {
        this.columns = columns;
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    /** The frame is a view of the bytes, from their start. */
    void read(byte[] bytes, ByteBuffer next) throws IOException {
        buffer = bytes;
        frame = next;
        size = frame.getInt(0);
        types = columns.stream().map(column -> column.type).toArray(ColumnType[]::new);
        nullsAt = new int[types.length];
        valuesAt = new int[types.length];
        int at = Integer.BYTES;
        for (int column = 0; column < types.length; column++) {
            boolean hasNulls = frame.get(at++) != 0;
            nullsAt[column] = hasNulls ? at : NO_NULLS;
            at += hasNulls ? size : 0;
            valuesAt[column] = at;
            if (types[column].hasSlices()) {
                at += Integer.BYTES * (size + 1) + frame.getInt(at + Integer.BYTES * size);
            } else {
                at += (types[column] == ColumnType.TIMESTAMP ? Long.BYTES + Integer.BYTES : Long.BYTES) * size;
            }
        }
        if (at != frame.limit()) {
            throw new IOException("a frame whose columns do not fill it");
        }
    }

    @Nullable
    Object value(int column, int row) {
        if (nullsAt[column] != NO_NULLS && frame.get(nullsAt[column] + row) != 0) {
            return null;
        }
        int first = valuesAt[column];
        int at = first + Long.BYTES * row;
        switch (types[column]) {
            case INTEGER:
                return frame.getLong(at);
            case NUMBER:
                return frame.getDouble(at);
            case BOOLEAN:
                return frame.getLong(at) != 0;
            case DATE:
                return new Timestamp(frame.getLong(at));
            case TIMESTAMP:
                int nanos = frame.getInt(first + Long.BYTES * size + Integer.BYTES * row);
                return Timestamp.from(Instant.ofEpochSecond(frame.getLong(at), nanos));
            default:
                return slice(types[column], first, row);
        }
    }

    private Object slice(ColumnType type, int first, int row) {
        int start = frame.getInt(first + Integer.BYTES * row);
        int length = frame.getInt(first + Integer.BYTES * (row + 1)) - start;
        int at = first + Integer.BYTES * (size + 1) + start;
        if (type == ColumnType.BINARY) {
            return Arrays.copyOfRange(buffer, at, at + length);
        }
        String text = new String(buffer, at, length, UTF_8);
        return type == ColumnType.BIG_NUMBER ? new BigDecimal(text) : text;
    }
}
