package dev.ladle.engine.function;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.ValueType;

/** Fills Strings up to a length in characters. Null, empty and longer texts stay as they are. */
public final class Padding {
    private static final int LONGEST = 1 << 20;

    private Padding() {}

    /** On the left, a filler of several characters is aligned with the text. */
    public static Expression of(Expression text, String filler, long length, boolean left) {
        if (length > LONGEST) {
            throw new LadleException("A text cannot be padded to more than " + LONGEST + " characters.");
        }
        if (filler.isEmpty() || length <= 0) {
            return text;
        }
        String fill = filler.repeat(Math.ceilDiv((int) length, filler.length()));
        return Boxed.ofText(ValueType.STRING, text, value -> {
            int missing = value.isEmpty() ? 0 : (int) Math.max(0, length - value.length());
            return left ? fill.substring(fill.length() - missing) + value : value + fill.substring(0, missing);
        });
    }
}
