package dev.ladle.engine.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.Arrays;

/**
 * Writes rows in Kettle's binary form, which its cube files and data services use: the fields, then the rows back to
 * back. Each value is a null flag and, unless that is set, big-endian bytes. The stream is never flushed or closed.
 */
public final class BinaryRowsWriter {
    private final OutputStream out;

    private BinaryRowsWriter(OutputStream out) {
        this.out = out;
    }

    /** Writes the fields, in a single call of the stream. */
    public static BinaryRowsWriter start(OutputStream out, Schema schema) throws IOException {
        var header = new ByteArrayOutputStream();
        var data = new DataOutputStream(header);
        data.writeInt(schema.size());
        for (Field field : schema.fields()) {
            BinaryField.write(data, field);
        }
        header.writeTo(out);
        return new BinaryRowsWriter(out);
    }

    /** Writes rows that have the types of the fields, all of them or none. */
    public void write(Batch rows) throws IOException {
        out.write(encode(rows));
    }

    /** The bytes that {@link #write} gives for these rows; for those who encode on other threads. */
    public static byte[] encode(Batch rows) {
        Schema schema = rows.schema();
        if (schema.size() == 0) {
            byte[] markers = new byte[rows.size()];
            Arrays.fill(markers, (byte) 1);
            return markers;
        }
        Batch parsed = rows.parsed();
        Values[] columns = new Values[schema.size()];
        int[] places = new int[rows.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = values(schema.field(i), parsed.stored(i));
            columns[i].addLengths(places);
        }
        ByteBuffer bytes = ByteBuffer.allocate(lengthsToStarts(places));
        for (Values column : columns) {
            column.put(bytes, places);
        }
        return bytes.array();
    }

    private static int lengthsToStarts(int[] places) {
        int total = 0;
        for (int row = 0; row < places.length; row++) {
            int length = places[row];
            places[row] = total;
            total = Math.addExact(total, length);
        }
        return total;
    }

    private static Values values(Field field, Column column) {
        return switch (column) {
            case LongColumn longs -> field.type() == ValueType.BOOLEAN ? new Flags(longs) : new Longs(longs);
            case DoubleColumn doubles -> new Longs(bits(doubles));
            case TextColumn text -> new Slices(text, true);
            default -> new Slices(slices(field, (ObjectColumn) column), field.type() != ValueType.TIMESTAMP);
        };
    }

    private static LongColumn bits(DoubleColumn doubles) {
        long[] bits = new long[doubles.size()];
        for (int row = 0; row < bits.length; row++) {
            bits[row] = Double.doubleToLongBits(doubles.values()[row]);
        }
        return new LongColumn(bits, doubles.nulls(), bits.length);
    }

    private static TextColumn slices(Field field, ObjectColumn objects) {
        var slices = new ColumnBuilder.Texts(objects.size());
        for (int row = 0; row < objects.size(); row++) {
            Object value = objects.values()[row];
            if (value == null) {
                slices.addNull();
            } else {
                byte[] bytes = bytes(field, value);
                slices.addBytes(bytes, 0, bytes.length);
            }
        }
        return slices.build();
    }

    private static byte[] bytes(Field field, Object value) {
        return switch (field.type()) {
            case BIG_NUMBER -> ((BigDecimal) value).toString().getBytes(UTF_8);
            case BINARY -> (byte[]) value;
            case INTERNET_ADDRESS -> ((InetAddress) value).getAddress();
            case TIMESTAMP ->
                ByteBuffer.allocate(Long.BYTES + Integer.BYTES)
                        .putLong(((Instant) value).toEpochMilli())
                        .putInt(((Instant) value).get(ChronoField.NANO_OF_SECOND))
                        .array();
            default ->
                throw new LadleException("The field '" + field.name() + "' has the type "
                        + field.type().code() + ", whose values have no binary form. Give it another type.");
        };
    }

    private sealed interface Values {
        void addLengths(int[] lengths);

        /** Puts each row's value at that row's place in bytes that are still zero, and moves the place on. */
        void put(ByteBuffer bytes, int[] places);
    }

    private record Longs(LongColumn column) implements Values {
        @Override
        public void addLengths(int[] lengths) {
            for (int row = 0; row < lengths.length; row++) {
                lengths[row] += column.isNull(row) ? 1 : 1 + Long.BYTES;
            }
        }

        @Override
        public void put(ByteBuffer bytes, int[] places) {
            for (int row = 0; row < places.length; row++) {
                if (column.isNull(row)) {
                    bytes.put(places[row]++, (byte) 1);
                } else {
                    bytes.putLong(places[row] + 1, column.values()[row]);
                    places[row] += 1 + Long.BYTES;
                }
            }
        }
    }

    private record Flags(LongColumn column) implements Values {
        @Override
        public void addLengths(int[] lengths) {
            for (int row = 0; row < lengths.length; row++) {
                lengths[row] += column.isNull(row) ? 1 : 2;
            }
        }

        @Override
        public void put(ByteBuffer bytes, int[] places) {
            for (int row = 0; row < places.length; row++) {
                if (column.isNull(row)) {
                    bytes.put(places[row]++, (byte) 1);
                } else {
                    bytes.put(places[row] + 1, (byte) (column.values()[row] == 0 ? 0 : 1));
                    places[row] += 2;
                }
            }
        }
    }

    /** Runs of bytes, each after its length if {@code counted}. */
    private record Slices(TextColumn column, boolean counted) implements Values {
        private int prefix() {
            return counted ? 1 + Integer.BYTES : 1;
        }

        @Override
        public void addLengths(int[] lengths) {
            for (int row = 0; row < lengths.length; row++) {
                lengths[row] += column.isNull(row) ? 1 : prefix() + column.length(row);
            }
        }

        @Override
        public void put(ByteBuffer bytes, int[] places) {
            for (int row = 0; row < places.length; row++) {
                if (column.isNull(row)) {
                    bytes.put(places[row]++, (byte) 1);
                    continue;
                }
                int length = column.length(row);
                if (counted) {
                    bytes.putInt(places[row] + 1, length);
                }
                System.arraycopy(
                        column.data(),
                        column.starts()[row],
                        bytes.array(),
                        bytes.arrayOffset() + places[row] + prefix(),
                        length);
                places[row] += prefix() + length;
            }
        }
    }
}
