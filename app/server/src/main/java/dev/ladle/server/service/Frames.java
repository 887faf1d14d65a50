package dev.ladle.server.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.dataservice.Query;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.server.http.Refused;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the layout {@code columns-1}, which Ladle's driver reads and docs/clients.md describes. */
final class Frames {
    private static final int HEAD_BYTES = 1 + Integer.BYTES;
    private static final long LARGEST_PAGE = 8 << 20;

    private final OutputStream out;
    private byte[] buffer = new byte[1 << 12];
    private ByteBuffer frame = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);

    Frames(OutputStream out) {
        this.out = out;
    }

    /** The SQL state by which a driver chooses its exception. */
    static String stateOf(LadleException failure) {
        return switch (failure) {
            case Query.Failure ended -> ended.status() == RunResult.Status.STOPPED ? "57014" : "HY000";
            case Refused refused when refused.status() == 503 -> "08004";
            default -> "42000";
        };
    }

    void write(Schema schema, Iterable<Batch> batches) throws IOException {
        begin('F');
        for (Field field : schema.fields()) {
            putText(field.name());
            // A column of nothing but NULL has no type.
            ValueType type = field.type() == ValueType.NONE ? ValueType.STRING : field.type();
            room(1 + 2 * Integer.BYTES)
                    .put((byte) type.id())
                    .putInt(field.length())
                    .putInt(field.precision());
        }
        send();
        long count = 0;
        for (Batch rows : batches) {
            writeRows(rows);
            count += rows.size();
        }
        begin('E').putLong(count);
        send();
    }

    /** Ends an answer that has begun. */
    void fail(LadleException failure) throws IOException {
        begin('X');
        putText(stateOf(failure));
        putText(LadleException.describe(failure));
        send();
    }

    private void writeRows(Batch rows) throws IOException {
        int size = rows.size();
        if (size > 1 && bytesOf(rows) > LARGEST_PAGE) {
            writeRows(rows.slice(0, size / 2));
            writeRows(rows.slice(size / 2, size));
            return;
        }
        begin('R').putInt(size);
        for (int index = 0; index < rows.schema().size(); index++) {
            putColumn(rows.column(index), rows.schema().field(index).type(), size);
        }
        send();
    }

    private static long bytesOf(Batch rows) {
        long bytes = 0;
        for (int index = 0; index < rows.schema().size(); index++) {
            bytes += switch (rows.stored(index)) {
                case TextColumn text -> text.totalLength();
                case ObjectColumn objects -> objects.bytes();
                default -> (long) Long.BYTES * rows.size();
            };
        }
        return bytes;
    }

    private void putColumn(Column column, ValueType type, int size) {
        switch (column) {
            case LongColumn longs -> {
                putNulls(longs.nulls(), size);
                claim(Long.BYTES * size).asLongBuffer().put(longs.values(), 0, size);
            }
            case DoubleColumn doubles -> {
                putNulls(doubles.nulls(), size);
                claim(Double.BYTES * size).asDoubleBuffer().put(doubles.values(), 0, size);
            }
            case TextColumn text -> {
                putNulls(text.nulls(), size);
                putSlices(text);
            }
            default -> putObjects(((ObjectColumn) column).values(), type, size);
        }
    }

    private void putNulls(boolean @Nullable [] nulls, int size) {
        room(1 + size).put((byte) (nulls == null ? 0 : 1));
        for (int row = 0; nulls != null && row < size; row++) {
            frame.put((byte) (nulls[row] ? 1 : 0));
        }
    }

    /** Neighbours are copied as one. The block is never sent whole: between them lie values that the query left out. */
    private void putSlices(TextColumn text) {
        int[] starts = text.starts();
        int[] ends = text.ends();
        int[] offsets = new int[text.size() + 1];
        for (int row = 0; row < text.size(); row++) {
            offsets[row + 1] = offsets[row] + ends[row] - starts[row];
        }
        claim(Integer.BYTES * offsets.length).asIntBuffer().put(offsets);
        room(offsets[text.size()]);
        int first = 0;
        for (int row = 0; row < text.size(); row++) {
            if (row + 1 == text.size() || starts[row + 1] != ends[row]) {
                frame.put(text.data(), starts[first], ends[row] - starts[first]);
                first = row + 1;
            }
        }
    }

    private void putObjects(@Nullable Object[] values, ValueType type, int size) {
        boolean[] nulls = new boolean[size];
        for (int row = 0; row < size; row++) {
            nulls[row] = values[row] == null;
        }
        putNulls(nulls, size);
        if (type == ValueType.TIMESTAMP) {
            putTimes(values, size);
            return;
        }
        int offsets = frame.position();
        claim(Integer.BYTES * (size + 1)).putInt(0);
        int first = frame.position();
        for (int row = 0; row < size; row++) {
            byte[] bytes = values[row] instanceof byte[] binary
                    ? binary
                    : Objects.toString(values[row], "").getBytes(UTF_8);
            room(bytes.length).put(bytes);
            frame.putInt(offsets + Integer.BYTES * (row + 1), frame.position() - first);
        }
    }

    private void putTimes(@Nullable Object[] values, int size) {
        ByteBuffer times = claim((Long.BYTES + Integer.BYTES) * size);
        for (int row = 0; row < size; row++) {
            Instant time = (Instant) Objects.requireNonNullElse(values[row], Instant.EPOCH);
            times.putLong(Long.BYTES * row, time.getEpochSecond());
            times.putInt(Long.BYTES * size + Integer.BYTES * row, time.getNano());
        }
    }

    private void putText(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        room(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
    }

    private ByteBuffer begin(char kind) {
        return frame.clear().put((byte) kind).putInt(0);
    }

    private void send() throws IOException {
        frame.putInt(1, frame.position() - HEAD_BYTES);
        out.write(buffer, 0, frame.position());
    }

    /** The next bytes of the frame, to be filled before it grows again. */
    private ByteBuffer claim(int bytes) {
        int at = room(bytes).position();
        return frame.position(at + bytes).slice(at, bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer room(int bytes) {
        if (frame.remaining() < bytes) {
            int at = frame.position();
            buffer = Arrays.copyOf(buffer, Math.max(Math.addExact(at, bytes), 2 * buffer.length));
            frame = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN).position(at);
        }
        return frame;
    }
}
