package dev.ladle.engine.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Looks at eight bytes at a time. A pattern is a byte repeated eight times; a search that fails returns its limit. */
public final class ByteSearch {
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private ByteSearch() {}

    /** The pattern of a mark's first byte. An empty mark gets one that UTF-8 never holds. */
    public static long patternOf(byte[] mark) {
        return (mark.length == 0 ? 0xFE : mark[0] & 0xFF) * LOW_BITS;
    }

    static long word(byte[] data, int at) {
        return (long) WORDS.get(data, at);
    }

    static void putWord(byte[] data, int at, long word) {
        WORDS.set(data, at, word);
    }

    /** Sets the high bit of the first byte that matches; the bits of later bytes mean nothing. */
    static long hits(long word, long pattern) {
        long difference = word ^ pattern;
        return (difference - LOW_BITS) & ~difference & HIGH_BITS;
    }

    private static long lineBreakHits(long word) {
        return hits(word, '\n' * LOW_BITS) | hits(word, '\r' * LOW_BITS);
    }

    /**
     * Sets the high bit of exactly the bytes that match the first pattern. The second and, since one test covers them, all
     * control characters up to CR are as in {@link #hits}.
     */
    static long markOrControlHits(long word, long first, long second) {
        long difference = word ^ first;
        long exact = ~(((difference & ~HIGH_BITS) + ~HIGH_BITS) | difference) & HIGH_BITS;
        return exact | hits(word, second) | ((word - ('\r' + 1) * LOW_BITS) & ~word & HIGH_BITS);
    }

    static boolean isLineBreak(byte value) {
        return value == '\n' || value == '\r';
    }

    static boolean startsWith(byte[] data, int at, int limit, byte[] mark) {
        return mark.length > 0
                && mark.length <= limit - at
                && data[at] == mark[0]
                && (mark.length == 1 || Arrays.equals(data, at, at + mark.length, mark, 0, mark.length));
    }

    static int find(byte[] data, int from, int limit, long pattern) {
        for (int at = from; at < limit; at += Long.BYTES) {
            long hits = hits(paddedWord(data, at), pattern);
            if (hits != 0) {
                return position(at, hits, limit);
            }
        }
        return limit;
    }

    public static int findEither(byte[] data, int from, int limit, long first, long second) {
        for (int at = from; at < limit; at += Long.BYTES) {
            long word = paddedWord(data, at);
            long hits = hits(word, first) | hits(word, second);
            if (hits != 0) {
                return position(at, hits, limit);
            }
        }
        return limit;
    }

    static int findLineBreakOr(byte[] data, int from, int limit, long pattern) {
        for (int at = from; at < limit; at += Long.BYTES) {
            long word = paddedWord(data, at);
            long hits = hits(word, pattern) | lineBreakHits(word);
            if (hits != 0) {
                return position(at, hits, limit);
            }
        }
        return limit;
    }

    static int findLineBreak(byte[] data, int from, int limit) {
        return findEither(data, from, limit, '\n' * LOW_BITS, '\r' * LOW_BITS);
    }

    static int findNonAscii(byte[] data, int from, int limit) {
        for (int at = from; at < limit; at += Long.BYTES) {
            long hits = paddedWord(data, at) & HIGH_BITS;
            if (hits != 0) {
                return position(at, hits, limit);
            }
        }
        return limit;
    }

    /** The eight bytes at a position, with zeros for any beyond the array. */
    static long paddedWord(byte[] data, int at) {
        return at <= data.length - Long.BYTES ? word(data, at) : lastWord(data, at);
    }

    private static long lastWord(byte[] data, int at) {
        long word = 0;
        for (int i = data.length - 1; i >= at; i--) {
            word = word << 8 | (data[i] & 0xFF);
        }
        return word;
    }

    private static int position(int at, long hits, int limit) {
        return Math.min(at + (Long.numberOfTrailingZeros(hits) >>> 3), limit);
    }
}
