package dev.ladle.engine.order;

import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;

/** Java's order of strings, which goes by UTF-16 code units, on UTF-8 bytes. */
final class TextOrder {
    private TextOrder() {}

    static int compare(TextColumn a, int rowA, TextColumn b, int rowB) {
        int startA = a.starts()[rowA];
        int startB = b.starts()[rowB];
        int lengthA = a.ends()[rowA] - startA;
        int lengthB = b.ends()[rowB] - startB;
        int at = Arrays.mismatch(a.data(), startA, startA + lengthA, b.data(), startB, startB + lengthB);
        if (at < 0 || at == lengthA || at == lengthB) {
            return lengthA - lengthB;
        }
        return rank(a.data()[startA + at]) - rank(b.data()[startB + at]);
    }

    static int compareIgnoringCase(TextColumn a, int rowA, TextColumn b, int rowB) {
        int shared = Math.min(a.length(rowA), b.length(rowB));
        for (int i = 0; i < shared; i++) {
            byte x = a.data()[a.starts()[rowA] + i];
            byte y = b.data()[b.starts()[rowB] + i];
            if ((x | y) < 0) {
                return fold(a.string(rowA)).compareTo(fold(b.string(rowB)));
            }
            if (lower(x) != lower(y)) {
                return lower(x) - lower(y);
            }
        }
        return a.length(rowA) - b.length(rowB);
    }

    /** A byte's place in the order. U+E000 to U+FFFF, which begin with EE and EF, come after the surrogate pairs. */
    static int rank(byte utf8) {
        int value = utf8 & 0xFF;
        return value < 0xEE || value > 0xF4 ? value : value < 0xF0 ? value + 5 : value - 2;
    }

    static byte lower(byte ascii) {
        return ascii >= 'A' && ascii <= 'Z' ? (byte) (ascii + ('a' - 'A')) : ascii;
    }

    /** The form in which {@link String#compareToIgnoreCase} sees a text. */
    static String fold(String text) {
        StringBuilder folded = new StringBuilder(text.length());
        text.codePoints().forEach(c -> folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(c))));
        return folded.toString();
    }
}
