package dev.ladle.engine.function;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.RowErrors;
import java.util.regex.Pattern;

/** A text that gives up on a regular expression which backtracks without end. */
final class MeteredText implements CharSequence {
    /** A second or so. */
    private static final long STEPS_PER_TEXT = 200_000_000;

    private static final long STEPS_PER_CHARACTER = 1_000;

    private final String text;
    private final String field;
    private final Pattern pattern;
    private long stepsLeft;

    MeteredText(String text, String field, Pattern pattern) {
        this.text = text;
        this.field = field;
        this.pattern = pattern;
        stepsLeft = STEPS_PER_TEXT + STEPS_PER_CHARACTER * text.length();
    }

    /** What to say of a text on which matching overflowed the stack. */
    static String tooLong(String text, String pattern) {
        return RowErrors.quote(text) + " is too long for the pattern " + RowErrors.quote(pattern);
    }

    @Override
    public char charAt(int index) {
        if (--stepsLeft < 0) {
            // Not a row's error: the rest of the batch could take as long for each row.
            throw new LadleException(
                    "Field '" + field + "': the pattern " + RowErrors.quote(pattern.pattern()) + " takes too long on "
                            + RowErrors.quote(text) + ". Look in it for a repetition inside a repetition.");
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
