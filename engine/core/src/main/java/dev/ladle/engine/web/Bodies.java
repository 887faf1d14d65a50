package dev.ladle.engine.web;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.variable.Variables.Part;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Builds the body of a request so that a value from a query stays one value. */
public final class Bodies {
    private static final Pattern JSON_STRING = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"", Pattern.DOTALL);
    private static final Pattern JSON_SCALAR = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?|true|false");

    private enum Syntax {
        JSON("[\"\\\\\\p{Cntrl}]"),
        XML("[<>&\"']"),
        FORM("[&=+%]"),
        OTHER("[\"'`\\\\\\p{Cntrl}]");

        final Pattern special;

        Syntax(String special) {
            this.special = Pattern.compile(special);
        }
    }

    private Bodies() {}

    /** The text to send for a field's value. The charset is that of a form's fields. */
    public static String of(String text, String contentType, Charset charset, FieldTemplates templates) {
        List<Part> parts = templates.noted(text).orElse(List.of());
        if (parts.stream().noneMatch(Part::fromQuery)) {
            templates.requireNoValueWith(syntaxOf(text, contentType).special, text);
            return text;
        }
        Syntax syntax =
                syntaxOf(parts.getFirst().fromQuery() ? "" : parts.getFirst().text(), contentType);
        StringBuilder body = new StringBuilder();
        for (Part part : parts) {
            body.append(part.fromQuery() ? escaped(part.text(), body.toString(), syntax, charset) : part.text());
        }
        return body.toString();
    }

    /** Flows often send JSON or XML under a step's default type, so how the text starts counts for more. */
    private static Syntax syntaxOf(String start, String contentType) {
        String text = start.stripLeading();
        String type = contentType.toLowerCase(Locale.ROOT);
        if (text.startsWith("{") || text.startsWith("[")) {
            return Syntax.JSON;
        }
        if (text.startsWith("<")) {
            return Syntax.XML;
        }
        if (type.contains("x-www-form-urlencoded")) {
            return Syntax.FORM;
        }
        return type.contains("json") ? Syntax.JSON : type.contains("xml") ? Syntax.XML : Syntax.OTHER;
    }

    private static String escaped(String value, String before, Syntax syntax, Charset charset) {
        return switch (syntax) {
            case JSON -> inJson(value, before);
            case XML -> inXml(value, before);
            case FORM -> URLEncoder.encode(value, charset);
            case OTHER -> {
                if (syntax.special.matcher(value).find()) {
                    throw new LadleException(
                            "A value from the query may hold no quote, backslash or line break in a body"
                                    + " that is not JSON, XML or a form.");
                }
                yield value;
            }
        };
    }

    private static String inJson(String value, String before) {
        String text = new String(JsonStringEncoder.getInstance().quoteAsString(value));
        boolean inString = JSON_STRING.matcher(before).replaceAll("").contains("\"");
        return inString || JSON_SCALAR.matcher(value).matches() ? text : "\"" + text + "\"";
    }

    private static String inXml(String value, String before) {
        if (before.lastIndexOf("<![CDATA[") > before.lastIndexOf("]]>")) {
            return "]]>" + inXml(value, "") + "<![CDATA[";
        }
        return StringEscapeUtils.escapeXml10(value);
    }
}
