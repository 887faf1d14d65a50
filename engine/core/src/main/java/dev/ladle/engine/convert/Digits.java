package dev.ladle.engine.convert;

/** Decimal digits of non-negative longs. */
final class Digits {
    /** As many as always fit in a long. */
    static final int MOST = 18;

    private static final long[] POWERS = new long[MOST + 1];
    private static final double[] DOUBLE_POWERS = new double[MOST + 1];
    private static final byte[] PAIRS = new byte[256];

    static {
        for (int i = 0; i <= MOST; i++) {
            POWERS[i] = i == 0 ? 1 : 10 * POWERS[i - 1];
            DOUBLE_POWERS[i] = (double) POWERS[i];
        }
        for (int i = 0; i < 100; i++) {
            PAIRS[2 * i] = (byte) ('0' + i / 10);
            PAIRS[2 * i + 1] = (byte) ('0' + i % 10);
        }
    }

    private Digits() {}

    /** Exact. */
    static double powerOfTen(int exponent) {
        return DOUBLE_POWERS[exponent];
    }

    /** Zero has no digits. */
    static int count(long value) {
        int estimate = (Long.SIZE - Long.numberOfLeadingZeros(value)) * 1233 >>> 12;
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
        out[at] = PAIRS[2 * value & 0xFE];
        out[at + 1] = PAIRS[2 * value & 0xFE | 1];
    }

    /** Negative unless both bytes are digits. */
    static int readPair(byte[] data, int at) {
        int tens = data[at] - '0';
        int ones = data[at + 1] - '0';
        return (10 * tens + ones) | ((tens | ones | (9 - tens) | (9 - ones)) >> 31);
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
