package dev.ladle.engine.convert;

/** Text of a fixed width, in which 0 stands for any digit. Usual widths are handled as three overlapping words. */
final class TextTemplate {
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private final byte[] text;
    /** Added to a byte's difference from the template, it sets the high bit if that difference is too large. */
    private final byte[] slack;

    private final boolean byWords;
    private final Word first;
    private final Word middle;
    private final Word last;

    private record Word(int at, long text, long slack) {
        long excess(byte[] data, int from) {
            long difference = Digits.readWord(data, from + at) ^ text;
            return difference | (difference + slack);
        }
    }

    TextTemplate(byte[] text) {
        this.text = text;
        this.slack = new byte[text.length];
        for (int at = 0; at < text.length; at++) {
            slack[at] = (byte) (Byte.MAX_VALUE - (text[at] == '0' ? 9 : 0));
        }
        int lastAt = text.length - Long.BYTES;
        this.byWords = lastAt >= 0 && lastAt <= 2 * Long.BYTES;
        this.first = word(0);
        this.middle = word(lastAt / 2);
        this.last = word(lastAt);
    }

    boolean matches(byte[] data, int from) {
        return byWords
                ? ((first.excess(data, from) | middle.excess(data, from) | last.excess(data, from)) & HIGH_BITS) == 0
                : matchesBytes(data, from);
    }

    void copyTo(byte[] out, int from) {
        if (byWords) {
            Digits.writeWord(first.text, out, from);
            Digits.writeWord(middle.text, out, from + middle.at);
            Digits.writeWord(last.text, out, from + last.at);
        } else {
            System.arraycopy(text, 0, out, from, text.length);
        }
    }

    private Word word(int at) {
        return byWords ? new Word(at, Digits.readWord(text, at), Digits.readWord(slack, at)) : new Word(0, 0, 0);
    }

    private boolean matchesBytes(byte[] data, int from) {
        for (int at = 0; at < text.length; at++) {
            if (((data[from + at] ^ text[at]) & 0xFF) + slack[at] > Byte.MAX_VALUE) {
                return false;
            }
        }
        return true;
    }
}
