package dev.ladle.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;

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
        byte[] bytes = fill.getBytes(UTF_8);
        Boxed.Shortcut inAscii = (texts, row, results) -> {
            if (bytes.length != fill.length() || texts.length(row) == 0 || !TextFunctions.isAscii(texts, row)) {
                return false;
            }
            int missing = (int) Math.max(0, length - texts.length(row));
            results.addPart(bytes, bytes.length - (left ? missing : 0), bytes.length);
            results.addPart(texts.data(), texts.starts()[row], texts.ends()[row]);
            results.addBytes(bytes, 0, left ? 0 : missing);
            return true;
        };
        return Boxed.rewriting(text, inAscii, value -> {
            int missing = value.isEmpty() ? 0 : (int) Math.max(0, length - value.length());
            return left ? fill.substring(fill.length() - missing) + value : value + fill.substring(0, missing);
        });
    }
}
