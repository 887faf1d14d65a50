package dev.ladle.engine.function;

import dev.ladle.engine.value.RowErrors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Matches the rows of one batch against regular expressions, and gives up on one that backtracks without end. */
final class BoundedMatcher {
    private final String textName;
    private final String patternName;
    private final RowErrors errors;
    private String compiled = "";
    private Matcher matcher = Pattern.compile("").matcher("");

    BoundedMatcher(String textName, String patternName, RowErrors errors) {
        this.textName = textName;
        this.patternName = patternName.isEmpty() ? textName : patternName;
        this.errors = errors;
    }

    boolean matches(String text, String pattern, int row) {
        try {
            if (!pattern.equals(compiled)) {
                matcher = Regex.compile(pattern, 0).matcher("");
                compiled = pattern;
            }
            return matcher.reset(new MeteredText(text, textName, matcher.pattern()))
                    .matches();
        } catch (PatternSyntaxException e) {
            errors.add(row, patternName, RowErrors.quote(pattern) + " is no regular expression: " + e.getDescription());
        } catch (StackOverflowError e) {
            errors.add(row, textName, MeteredText.tooLong(text, pattern));
        }
        return false;
    }
}
