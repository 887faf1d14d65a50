package dev.ladle.steps.json;

import dev.ladle.engine.LadleException;
import java.util.regex.Pattern;

/** Builds a JSON-like expression, and knows whether its end lies inside a string or a regular expression. */
public final class QuotedText {
    private static final Pattern LITERAL = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?|true|false|null");

    private final StringBuilder text = new StringBuilder();
    private char quote;
    private int opened;
    private boolean escaping;

    /** Adds text that the flow's author wrote. */
    public void addSource(String source) {
        for (int i = 0; i < source.length(); i++) {
            char next = source.charAt(i);
            if (escaping) {
                escaping = false;
            } else if (quote == 0 && (next == '"' || next == '\'' || next == '/')) {
                quote = next;
                opened = text.length();
            } else if (quote != 0) {
                escaping = next == '\\';
                quote = next == quote ? 0 : quote;
            }
            text.append(next);
        }
    }

    /** Adds a value so that it cannot end the quotes around it. Outside any, it becomes a number or a string. */
    public void addValue(String value) {
        if (escaping) {
            throw new LadleException("A value cannot follow a backslash.");
        } else if (quote == '/') {
            text.append(value.isEmpty() ? "(?:)" : asPattern(value));
        } else if (quote != 0) {
            for (int i = 0; i < value.length(); i++) {
                JsonText.escape(text.append(value.charAt(i) == '\'' ? "\\" : ""), value.charAt(i));
            }
        } else if (LITERAL.matcher(value).matches()) {
            text.append(value);
        } else {
            addSource("\"");
            addValue(value);
            addSource("\"");
        }
    }

    /** A regular expression that matches just this text. */
    public static String asPattern(String value) {
        return value.replaceAll("\\p{Punct}", "\\\\$0");
    }

    public boolean isQuoted() {
        return quote != 0;
    }

    public boolean isInString() {
        return quote != 0 && quote != '/';
    }

    /** Whether a value added now would be the start of a string. */
    public boolean isAtStartOfValue() {
        return quote == 0 || (isInString() && opened == text.length() - 1);
    }

    /** The text before the open quote, or all of it. */
    public String beforeValue() {
        return quote == 0 ? text.toString() : text.substring(0, opened);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
