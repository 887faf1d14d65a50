package dev.ladle.plugins.olap;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.variable.Variables.Part;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Puts a query together so that a value from a data service's client stays one name, one text or one number. */
final class MdxText {
    private static final Map<String, String> CLOSERS =
            Map.of("[", "]", "'", "'", "\"", "\"", "--", "\n", "//", "\n", "/*", "*/");
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");
    // Mondrian parses a quoted formula once more, so doubling the quotes would not be enough.
    private static final Pattern WORDS = Pattern.compile("[\\p{L}\\p{N} _]*");

    private MdxText() {}

    static String of(List<Part> parts) {
        StringBuilder mdx = new StringBuilder();
        for (Part part : parts) {
            mdx.append(part.fromQuery() ? value(part.text(), awaitedCloser(mdx.toString())) : part.text());
        }
        return mdx.toString();
    }

    private static String value(String text, String closer) {
        if (closer.equals("]") && text.chars().noneMatch(Character::isISOControl)) {
            return text.replace("]", "]]");
        }
        if (!(closer.isEmpty() ? NUMBER : WORDS).matcher(text).matches()) {
            throw new LadleException("The query's value " + RowErrors.quote(text)
                    + " cannot stand there in the MDX. Put its variable in square brackets.");
        }
        return text;
    }

    /** What would end the name, text or comment that is open at the end; empty if none is. */
    private static String awaitedCloser(String mdx) {
        String closer = "";
        int at = 0;
        while (at < mdx.length()) {
            int here = at;
            if (closer.isEmpty()) {
                String opener = CLOSERS.keySet().stream()
                        .filter(start -> mdx.startsWith(start, here))
                        .findAny()
                        .orElse(" ");
                closer = CLOSERS.getOrDefault(opener, "");
                at += opener.length();
            } else if (closer.equals("]") && mdx.startsWith("]]", at)) {
                at += 2;
            } else if (mdx.startsWith(closer, at)) {
                at += closer.length();
                closer = "";
            } else {
                at++;
            }
        }
        return closer;
    }
}
