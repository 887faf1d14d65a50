package dev.ladle.engine.convert;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Decimal digits of non-negative longs. */
final class Digits {
    /** As many as always fit in a long. */
    static final int MOST = 18;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle HALF_WORDS =
            MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long[] POWERS = new long[MOST + 1];
    private static final double[] DOUBLE_POWERS = new double[MOST + 1];
    private static final short[] PAIRS = new short[128];

    static {
        for (int i = 0; i <= MOST; i++) {
            POWERS[i] = i == 0 ? 1 : 10 * POWERS[i - 1];
            DOUBLE_POWERS[i] = (double) POWERS[i];
        }
        for (int i = 0; i < 100; i++) {
            PAIRS[i] = (short) (('0' + i / 10) | ('0' + i % 10) << 8);
        }
    }

    private Digits() {}

    /** Exact. */
    static double powerOfTen(int exponent) {
        return DOUBLE_POWERS[exponent];
    }

    /** Zero has no digits. */
    static int count(long value) {
        // 1233 / 4096 is the logarithm of 2, nearly.
        int estimate = ((Long.SIZE - Long.numberOfLeadingZeros(value)) * 1233) >>> 12;
        return estimate + (int) ((POWERS[estimate] - 1 - value) >>> 63);
    }

    /** Writes the last {@code count} digits, padded with zeros, and returns the value without them. */
    static long write(long value, int count, byte[] out, int from) {
        long rest = value;
        int at = from + count;
        while (at - from >= 2) {
            long next = rest / 100;
            at -= 2;
            writePair((int) (rest - 100 * next), out, at);
            rest = next;
        }
        if (at > from) {
            long next = rest / 10;
            out[from] = (byte) ('0' + rest - 10 * next);
            rest = next;
        }
        return rest;
    }

    static void writePair(int value, byte[] out, int at) {
        HALF_WORDS.set(out, at, PAIRS[value & 127]);
    }

    /** The eight digits of a value below 10^8, as a word with the first in its lowest byte. */
    static long eight(long value) {
        // Each multiplication and shift divides all lanes at once: by 10,000, by 100 and by 10.
        long high = (value * 109_951_163) >>> 40;
        long fours = high | (value - 10_000 * high) << 32;
        long hundreds = ((fours * 10_486) >>> 20) & 0x0000_007F_0000_007FL;
        long pairs = hundreds | (fours - 100 * hundreds) << 16;
        long tens = ((pairs * 103) >>> 10) & 0x000F_000F_000F_000FL;
        return tens | (pairs - 10 * tens) << 8 | 0x3030_3030_3030_3030L;
    }

    static long readWord(byte[] data, int at) {
        return (long) WORDS.get(data, at);
    }

    static void writeWord(long word, byte[] out, int at) {
        WORDS.set(out, at, word);
    }

    /** Both bytes must be digits. */
    static int readPair(byte[] data, int at) {
        int both = (short) HALF_WORDS.get(data, at) & 0x0F0F;
        // The product has ten times the first digit, plus the second, in its second byte.
        return ((both * 0x0A01) >> 8) & 0xFF;
    }

    /** Up to nine digits; negative unless all bytes are digits. */
    static int read(byte[] data, int from, int count) {
        int value = 0;
        int wrong = 0;
        for (int at = from; at < from + count; at++) {
            int digit = data[at] - '0';
            wrong |= digit | (9 - digit);
            value = 10 * value + digit;
        }
        return value | (wrong >> 31);
    }

    static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }
}
