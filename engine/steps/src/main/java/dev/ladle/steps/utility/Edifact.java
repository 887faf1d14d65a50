package dev.ladle.steps.utility;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.RowErrors;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Reads the syntax of an EDIFACT message, whatever its segments mean, and writes it as Kettle's XML. */
final class Edifact {
    /** A message may start with such an advice, which names its separators. */
    private static final String DEFAULT_ADVICE = "UNA:+.? '";

    private static final Pattern SEGMENT_NAME = Pattern.compile("[A-Za-z_][\\w.-]*");

    private final String message;
    private final char valueSeparator;
    private final char elementSeparator;
    private final char release;
    private final char terminator;
    private final StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<edifact>\n");
    private int at;
    private int segments;

    private Edifact(String message) {
        this.message = message;
        boolean advised = message.startsWith("UNA") && message.length() >= DEFAULT_ADVICE.length();
        String advice = advised ? message : DEFAULT_ADVICE;
        valueSeparator = advice.charAt(DEFAULT_ADVICE.indexOf(':'));
        elementSeparator = advice.charAt(DEFAULT_ADVICE.indexOf('+'));
        release = advice.charAt(DEFAULT_ADVICE.indexOf('?'));
        terminator = advice.charAt(DEFAULT_ADVICE.indexOf('\''));
        at = advised ? DEFAULT_ADVICE.length() : 0;
    }

    static String toXml(String message) {
        Edifact reader = new Edifact(message.strip());
        while (reader.at < reader.message.length()) {
            reader.segment();
        }
        return reader.xml.append("</edifact>").toString();
    }

    private void segment() {
        segments++;
        String name = text().strip();
        if (!SEGMENT_NAME.matcher(name).matches()) {
            throw new LadleException(
                    "Segment " + segments + " starts with " + RowErrors.quote(name) + ", which is no name.");
        }
        xml.append("\t<").append(name).append(">\n");
        while (skip(valueSeparator)) {
            xml.append("\t\t<index>")
                    .append(StringEscapeUtils.escapeXml10(text()))
                    .append("</index>\n");
        }
        while (skip(elementSeparator)) {
            xml.append("\t\t<element>\n");
            do {
                xml.append("\t\t\t<value>")
                        .append(StringEscapeUtils.escapeXml10(text()))
                        .append("</value>\n");
            } while (skip(valueSeparator));
            xml.append("\t\t</element>\n");
        }
        if (!skip(terminator)) {
            throw new LadleException("Segment " + segments + ", " + name + ", does not end with " + terminator + ".");
        }
        xml.append("\t</").append(name).append(">\n");
    }

    private boolean skip(char separator) {
        boolean found = at < message.length() && message.charAt(at) == separator;
        at += found ? 1 : 0;
        return found;
    }

    /** Reads up to the next separator that is not released. */
    private String text() {
        StringBuilder text = new StringBuilder();
        for (; at < message.length() && !isSeparator(message.charAt(at)); at++) {
            // A space in the advice means that nothing releases.
            if (release != ' '
                    && message.charAt(at) == release
                    && at + 1 < message.length()
                    && (isSeparator(message.charAt(at + 1)) || message.charAt(at + 1) == release)) {
                at++;
            }
            text.append(message.charAt(at));
        }
        return text.toString();
    }

    private boolean isSeparator(char character) {
        return character == valueSeparator || character == elementSeparator || character == terminator;
    }
}
