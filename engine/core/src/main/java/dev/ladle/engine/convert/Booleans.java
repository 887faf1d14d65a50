package dev.ladle.engine.convert;

import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.TextColumn;

/** Booleans to and from text. */
final class Booleans {
    private static final TextColumn LETTERS = TextColumn.of("N", "Y");
    private static final TextColumn WORDS = TextColumn.of("false", "true");
    private static final int LOWER_CASE = 0x20;

    private Booleans() {}

    /** Y, yes, true and 1 are true; any other text is false. */
    static LongColumn parse(TextColumn text) {
        long[] values = new long[text.size()];
        NullRows nulls = new NullRows(null, values.length);
        for (int row = 0; row < values.length; row++) {
            if (text.length(row) == 0) {
                nulls.add(row);
            } else if (isTrue(text.data(), text.starts()[row], text.length(row))) {
                values[row] = 1;
            }
        }
        return new LongColumn(values, nulls.flags(), values.length);
    }

    static TextColumn format(LongColumn column, int fieldLength) {
        int[] choices = new int[column.size()];
        for (int row = 0; row < choices.length; row++) {
            choices[row] = column.isNull(row) ? -1 : column.values()[row] == 0 ? 0 : 1;
        }
        return (fieldLength >= 3 ? WORDS : LETTERS).take(choices, choices.length);
    }

    private static boolean isTrue(byte[] data, int from, int length) {
        return switch (length) {
            case 1 -> data[from] == '1' || spells(data, from, "y");
            case 3 -> spells(data, from, "yes");
            case 4 -> spells(data, from, "true");
            default -> false;
        };
    }

    private static boolean spells(byte[] data, int from, String word) {
        for (int i = 0; i < word.length(); i++) {
            if ((data[from + i] | LOWER_CASE) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
