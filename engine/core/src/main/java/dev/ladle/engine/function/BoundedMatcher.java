package dev.ladle.engine.function;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.RowErrors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Matches the rows of one batch against regular expressions, and gives up on one that backtracks without end. */
final class BoundedMatcher {
    /** A second or so. */
    private static final long STEPS_PER_TEXT = 200_000_000;

    private static final long STEPS_PER_CHARACTER = 1_000;

    private final String textName;
    private final String patternName;
    private final RowErrors errors;
    private Matcher matcher = Pattern.compile("").matcher("");

    BoundedMatcher(String textName, String patternName, RowErrors errors) {
        this.textName = textName;
        this.patternName = patternName.isEmpty() ? textName : patternName;
        this.errors = errors;
    }

    boolean matches(String text, String pattern, int row) {
        try {
            if (!pattern.equals(matcher.pattern().pattern())) {
                matcher = Pattern.compile(pattern).matcher("");
            }
            return matcher.reset(new Metered(text)).matches();
        } catch (PatternSyntaxException e) {
            errors.add(row, patternName, RowErrors.quote(pattern) + " is no regular expression: " + e.getDescription());
        } catch (StackOverflowError e) {
            errors.add(
                    row, textName, RowErrors.quote(text) + " is too long for the pattern " + RowErrors.quote(pattern));
        }
        return false;
    }

    private final class Metered implements CharSequence {
        private final String text;
        private long stepsLeft;

        Metered(String text) {
            this.text = text;
            stepsLeft = STEPS_PER_TEXT + STEPS_PER_CHARACTER * text.length();
        }

        @Override
        public char charAt(int index) {
            if (--stepsLeft < 0) {
                // Not a row's error: the rest of the batch could take as long for each row.
                throw new LadleException("Field '" + textName + "': the pattern "
                        + RowErrors.quote(matcher.pattern().pattern()) + " takes too long on " + RowErrors.quote(text)
                        + ". Look in it for a repetition inside a repetition.");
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
}
