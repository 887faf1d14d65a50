package dev.ladle.engine.order;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.TextColumn;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Writes the bytes of keys, column by column. An Integer is a byte for its sign and length, then its significant bytes;
 * a Number is its bits, made to order; a text is its bytes, then an end mark. Null is zeros. Descending flips all bits.
 */
final class KeyWriter {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final long END_OF_TEXT = 1L << 56;

    /** Added to each byte of a text, to put it above null and the end mark. */
    private static final long TEXT_OFFSETS = 0x0202020202020202L;

    private final long[] words;
    private final int[] starts;
    private final int[] positions;
    private final boolean emptyIsNull;
    private long flip;

    KeyWriter(int[] lengths, boolean emptyIsNull) {
        this.emptyIsNull = emptyIsNull;
        starts = new int[lengths.length + 1];
        positions = new int[lengths.length];
        long at = 0;
        for (int row = 0; row < lengths.length; row++) {
            positions[row] = (int) (8 * at);
            at += Math.max(1, (lengths[row] + 7) >>> 3);
            starts[row + 1] = (int) at;
        }
        if (8 * at > Integer.MAX_VALUE) {
            throw new LadleException("The keys of " + lengths.length + " rows take more than 2 GB.");
        }
        // A write may touch the two words after the last key.
        words = new long[(int) at + 2];
    }

    /** Adds the bytes that each value takes to its row's length. */
    static void measure(Column column, int[] lengths) {
        switch (column) {
            case LongColumn longs -> measure(longs.values(), lengths);
            case TextColumn text -> measure(text.starts(), text.ends(), lengths);
            default -> Arrays.setAll(lengths, row -> lengths[row] + Double.BYTES);
        }
    }

    private static void measure(long[] values, int[] lengths) {
        for (int row = 0; row < lengths.length; row++) {
            lengths[row] += 1 + significantBytes(values[row]);
        }
    }

    private static void measure(int[] starts, int[] ends, int[] lengths) {
        for (int row = 0; row < lengths.length; row++) {
            lengths[row] += 1 + ends[row] - starts[row];
        }
    }

    private static int significantBytes(long value) {
        return (71 - Long.numberOfLeadingZeros(value ^ (value >> 63))) >>> 3;
    }

    void write(Column column, boolean descending) {
        flip = descending ? -1 : 0;
        switch (column) {
            case LongColumn longs -> writeLongs(longs);
            case TextColumn text -> writeTexts(text);
            default -> writeDoubles((DoubleColumn) column);
        }
    }

    Keys keys() {
        return new Keys(words, starts);
    }

    private void writeLongs(LongColumn column) {
        long[] values = column.values();
        for (int row = 0; row < positions.length; row++) {
            long value = values[row];
            int bytes = significantBytes(value);
            long tag = column.isNull(row) ? 0 : value < 0 ? 0x7F - bytes : 0x80 + bytes;
            int at = put(positions[row], tag << 56, 1);
            positions[row] = put(at, value << (64 - 8 * bytes), bytes);
        }
    }

    private void writeDoubles(DoubleColumn column) {
        double[] values = column.values();
        for (int row = 0; row < positions.length; row++) {
            long bits = Double.doubleToLongBits(values[row]);
            long ordered = column.isNull(row) ? 0 : bits ^ ((bits >> 63) | Long.MIN_VALUE);
            positions[row] = put(positions[row], ordered, Double.BYTES);
        }
    }

    private void writeTexts(TextColumn column) {
        for (int row = 0; row < positions.length; row++) {
            int at = putText(positions[row], column.data(), column.starts()[row], column.ends()[row]);
            positions[row] = put(at, !emptyIsNull && column.isNull(row) ? 0 : END_OF_TEXT, 1);
        }
    }

    private int putText(int position, byte[] data, int from, int to) {
        int at = position;
        for (int i = from; i < to; i += 8) {
            int bytes = Math.min(8, to - i);
            long word = i <= data.length - 8 ? (long) WORDS.get(data, i) & leading(bytes) : HIGH_BITS;
            at = put(at, (word & HIGH_BITS) == 0 ? word + TEXT_OFFSETS : ranked(data, i, bytes), bytes);
        }
        return at;
    }

    private static long ranked(byte[] data, int from, int bytes) {
        long word = 0;
        for (int i = 0; i < bytes; i++) {
            word |= (long) Math.min(TextOrder.rank(data[from + i]) + 2, 0xFF) << (56 - 8 * i);
        }
        return word;
    }

    /** Writes the leading bytes of a word, and returns the position after them. */
    private int put(int position, long word, int bytes) {
        long bits = (word ^ flip) & leading(bytes);
        int shift = 8 * (position & 7);
        words[position >>> 3] |= bits >>> shift;
        words[(position >>> 3) + 1] |= (bits << 1) << (63 - shift);
        return position + bytes;
    }

    /** A mask of 0 to 8 bytes. It shifts twice because Java takes a shift by 64 for none. */
    private static long leading(int bytes) {
        return ~((-1L >>> (4 * bytes)) >>> (4 * bytes));
    }
}
