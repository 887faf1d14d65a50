package dev.ladle.engine.memory;

import dev.ladle.engine.value.ObjectColumn;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Spills boxed values: the common ones by hand, and the rest as Java serializes them. */
final class BoxedCodec {
    private static final int NULL = 0;
    private static final int DECIMAL = 1;
    private static final int INSTANT = 2;
    private static final int SERIALIZED = 3;

    private BoxedCodec() {}

    static byte[] encode(ObjectColumn column) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            for (int row = 0; row < column.size(); row++) {
                switch (column.values()[row]) {
                    case null -> out.write(NULL);
                    case BigDecimal decimal -> {
                        byte[] digits = decimal.unscaledValue().toByteArray();
                        out.write(DECIMAL);
                        out.writeInt(digits.length);
                        out.write(digits);
                        out.writeInt(decimal.scale());
                    }
                    case Instant instant -> {
                        out.write(INSTANT);
                        out.writeLong(instant.getEpochSecond());
                        out.writeInt(instant.getNano());
                    }
                    case Object other -> {
                        out.write(SERIALIZED);
                        out.writeObject(other);
                    }
                }
            }
        }
        return bytes.toByteArray();
    }

    /** The bytes are this run's own: from a file that has no name, or from one of its tasks. */
    static ObjectColumn decode(byte[] bytes, int from, int length, int size) throws IOException {
        @Nullable Object[] values = new Object[size];
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes, from, length))) {
            for (int row = 0; row < size; row++) {
                values[row] = switch (in.read()) {
                    case NULL -> null;
                    case DECIMAL -> new BigDecimal(new BigInteger(in.readNBytes(in.readInt())), in.readInt());
                    case INSTANT -> Instant.ofEpochSecond(in.readLong(), in.readInt());
                    default -> in.readObject();
                };
            }
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
        return new ObjectColumn(values, size);
    }
}
