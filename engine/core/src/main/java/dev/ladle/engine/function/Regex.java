package dev.ladle.engine.function;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A user's regular expression, applied to the texts of a column. Safe to use from several threads. */
public record Regex(Pattern pattern) {
    /** A quoted stretch, or one escape. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:Q.*?(?:\\\\E|\\z)|b\\{g}|.)", Pattern.DOTALL);

    /** What to do with one row. The matcher stands at the start of its text. */
    @FunctionalInterface
    public interface RowWork {
        void apply(int row, String text, Matcher matcher);
    }

    public static Regex of(String expression, int flags) {
        try {
            return new Regex(compile(expression, flags));
        } catch (PatternSyntaxException e) {
            throw new LadleException(
                    RowErrors.quote(expression) + " is no regular expression: " + e.getDescription(), e);
        }
    }

    /** Compiles what was typed first, so that an error speaks of that. */
    static Pattern compile(String expression, int flags) {
        Pattern typed = Pattern.compile(expression, flags);
        String widened = (flags & Pattern.LITERAL) == 0 ? withWideWords(expression) : expression;
        return widened.equals(expression) ? typed : Pattern.compile(widened, flags);
    }

    /** At a word's boundary Java 8, on which Kettle runs, counts accented letters as part of the word; later versions do not. */
    private static String withWideWords(String expression) {
        if (!expression.contains("\\b") && !expression.contains("\\B")) {
            return expression;
        }
        return ESCAPE.matcher(expression)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group().equalsIgnoreCase("\\b") ? "(?U:" + escape.group() + ")" : escape.group()));
    }

    public int groups() {
        return pattern.matcher("").groupCount();
    }

    /** Whether a part of one text matches. */
    public boolean isFoundIn(String text, String field) {
        return on(text, field, Matcher::find);
    }

    /** What the work makes of a matcher that stands at the start of one text. */
    public <T extends @Nullable Object> T on(String text, String field, Function<Matcher, T> work) {
        try {
            return work.apply(pattern.matcher(new MeteredText(text, field, pattern)));
        } catch (StackOverflowError _) {
            throw new LadleException(MeteredText.tooLong(text, pattern.pattern()));
        }
    }

    /** Calls the work for each row in order, a null as the empty text. It may have got halfway with a row that fails. */
    public void forEach(TextColumn texts, String field, RowErrors errors, RowWork work) {
        Matcher matcher = pattern.matcher("");
        for (int row = 0; row < texts.size(); row++) {
            String text = texts.string(row);
            try {
                work.apply(row, text, matcher.reset(new MeteredText(text, field, pattern)));
            } catch (StackOverflowError _) {
                errors.add(row, field, MeteredText.tooLong(text, pattern.pattern()));
            }
        }
    }
}
