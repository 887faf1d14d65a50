package dev.ladle.engine.text;

/** Questions about UTF-8 bytes that the JDK answers only by decoding them. */
final class Utf8 {
    private Utf8() {}

    static boolean isValid(byte[] data, int from, int to) {
        int at = from;
        while ((at = ByteSearch.findNonAscii(data, at, to)) < to) {
            do {
                int length = sequenceLength(data, at, to);
                if (length == 0) {
                    return false;
                }
                at += length;
            } while (at < to && data[at] < 0);
        }
        return true;
    }

    static int characters(byte[] data, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += continues(data[at]) ? 0 : 1;
        }
        return count;
    }

    /** The position after that many characters, or {@code to}. */
    static int skip(byte[] data, int from, int to, int characters) {
        int at = from;
        for (int seen = 0; at < to && (continues(data[at]) || seen++ < characters); ) {
            at++;
        }
        return at;
    }

    /** 0 for a sequence that is cut short, longer than it need be, a surrogate or beyond Unicode. */
    private static int sequenceLength(byte[] data, int at, int to) {
        int first = data[at] & 0xFF;
        if (first < 0xC2 || first > 0xF4 || at + 1 == to || !continues(data[at + 1])) {
            return 0;
        }
        if (first < 0xE0) {
            return 2;
        }
        int leading = first << 8 | (data[at + 1] & 0xFF);
        if (at + 2 == to || !continues(data[at + 2])) {
            return 0;
        }
        if (first < 0xF0) {
            return leading < 0xE0A0 || (leading >= 0xEDA0 && leading <= 0xEDBF) ? 0 : 3;
        }
        return leading < 0xF090 || leading > 0xF48F || at + 3 == to || !continues(data[at + 3]) ? 0 : 4;
    }

    private static boolean continues(byte value) {
        return (value & 0xC0) == 0x80;
    }
}
