package dev.ladle.engine.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.ValueType;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;

/** Reads the values of Kettle's binary rows. The buffer grows with the bytes that arrive, never by a claimed length. */
final class BinaryInput {
    private static final int LONGEST_VALUE = 1 << 30;

    private final InputStream in;
    private ByteBuffer buffer = ByteBuffer.allocate(1 << 16).limit(0);
    private long filled;

    BinaryInput(InputStream in) {
        this.in = in;
    }

    /** How many bytes were read. */
    long position() {
        return filled - buffer.remaining();
    }

    boolean atEnd() throws IOException {
        return !buffer.hasRemaining() && !fill(1);
    }

    boolean readFlag() throws IOException {
        byte flag = need(1).get();
        if (flag != 0 && flag != 1) {
            throw new IOException("a flag is " + flag + " instead of 0 or 1");
        }
        return flag == 1;
    }

    int readInt() throws IOException {
        return need(Integer.BYTES).getInt();
    }

    int peekInt() throws IOException {
        return need(Integer.BYTES).getInt(buffer.position());
    }

    /** Empty for null. */
    String readText() throws IOException {
        if (peekInt() == -1) {
            readInt();
            return "";
        }
        return new String(readBytes(), UTF_8);
    }

    /** Adds a value, which has no null flag before it, to a column of its type. */
    void readValue(ValueType type, ColumnBuilder column) throws IOException {
        switch (type) {
            case INTEGER, DATE -> ((ColumnBuilder.Longs) column).addLong(readLong());
            case BOOLEAN -> ((ColumnBuilder.Longs) column).addLong(readFlag() ? 1 : 0);
            case NUMBER -> ((ColumnBuilder.Doubles) column).addDouble(Double.longBitsToDouble(readLong()));
            case STRING -> {
                int start = skipCounted();
                ((ColumnBuilder.Texts) column).addBytes(buffer.array(), start, buffer.position());
            }
            case BIG_NUMBER -> column.add(readBigNumber());
            case BINARY -> column.add(readBytes());
            case TIMESTAMP -> column.add(Instant.ofEpochSecond(Math.floorDiv(readLong(), 1000), readInt()));
            case INTERNET_ADDRESS -> column.add(InetAddress.getByAddress(readBytes()));
            case NONE, SERIALIZABLE -> throw new IOException("a field of type " + type.code() + " has a value");
        }
    }

    private long readLong() throws IOException {
        return need(Long.BYTES).getLong();
    }

    private BigDecimal readBigNumber() throws IOException {
        try {
            return new BigDecimal(readText());
        } catch (NumberFormatException e) {
            throw new IOException("a BigNumber is not a number", e);
        }
    }

    private byte[] readBytes() throws IOException {
        int start = skipCounted();
        return Arrays.copyOfRange(buffer.array(), start, buffer.position());
    }

    /** Moves past a length and that many bytes, and returns where in the buffer they start. */
    private int skipCounted() throws IOException {
        int length = readInt();
        if (length < 0 || length > LONGEST_VALUE) {
            throw new IOException("a value claims " + length + " bytes, and the limit is 1 GB");
        }
        int start = need(length).position();
        buffer.position(start + length);
        return start;
    }

    private ByteBuffer need(int bytes) throws IOException {
        if (buffer.remaining() < bytes && !fill(bytes)) {
            throw new EOFException("the data ends too early");
        }
        return buffer;
    }

    private boolean fill(int bytes) throws IOException {
        buffer.compact();
        while (buffer.position() < bytes) {
            if (!buffer.hasRemaining()) {
                buffer = ByteBuffer.allocate(2 * buffer.capacity()).put(buffer.flip());
            }
            int count = in.read(buffer.array(), buffer.position(), buffer.remaining());
            if (count < 0) {
                break;
            }
            buffer.position(buffer.position() + count);
            filled += count;
        }
        return buffer.flip().remaining() >= bytes;
    }
}
