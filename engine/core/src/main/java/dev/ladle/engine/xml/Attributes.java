package dev.ladle.engine.xml;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads and changes the attributes in a start tag's source. */
final class Attributes {
    private static final Pattern ATTRIBUTE = Pattern.compile("([^\\s=]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");

    private Attributes() {}

    /** Empty if there is no such attribute. */
    static String get(String startTag, String name) {
        return find(startTag, name)
                .map(found -> startTag.substring(found.start(2) + 1, found.end(2) - 1))
                .map(raw ->
                        Element.parse("<a>" + raw.replace(">", "&gt;") + "</a>").text())
                .orElse("");
    }

    static String with(String startTag, String name, String value) {
        String quoted = '"'
                + Escaping.escape(value)
                        .replace("\"", "&quot;")
                        .replace("\n", "&#xa;")
                        .replace("\t", "&#x9;")
                + '"';
        int end = startTag.length() - (startTag.endsWith("/>") ? 2 : 1);
        return find(startTag, name)
                .map(old -> startTag.substring(0, old.start(2)) + quoted + startTag.substring(old.end(2)))
                .orElseGet(() -> startTag.substring(0, end).stripTrailing() + " " + name + "=" + quoted
                        + startTag.substring(end));
    }

    private static Optional<MatchResult> find(String startTag, String name) {
        return ATTRIBUTE
                .matcher(startTag)
                .results()
                .filter(found ->
                        startTag.substring(found.start(1), found.end(1)).equals(name))
                .findFirst();
    }
}
