package dev.ladle.engine.service;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.variable.Variables.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sets a parameter from a query's {@code column = value}.
 *
 * @param format the parameter's text, with {@code %s} for the value
 */
public record ParameterPushdown(String column, String parameter, String format) {
    public static final String PLAIN_FORMAT = "%s";

    private static final Pattern PIECE = Pattern.compile(
            "(?<text>[^%]+)|%(?<percent>%)|%(?:1\\$)?(?<value>(?:-?[1-9]\\d{0,2})?(?:\\.\\d{1,3})?[sS])|%");

    /** With the suggested parameter name and the plain format. */
    public static ParameterPushdown of(String column) {
        return new ParameterPushdown(
                column, column.replaceAll("\\s", "_").toUpperCase(Locale.ROOT) + "_QUERY", PLAIN_FORMAT);
    }

    /** The parameter's text. The value stays apart from the format's own text, which may well be SQL or a URL. */
    public List<Part> formatted(String value) {
        List<Part> parts = new ArrayList<>();
        Matcher piece = PIECE.matcher(format.isEmpty() ? PLAIN_FORMAT : format);
        while (piece.find()) {
            if (piece.group("value") != null) {
                parts.add(new Part(String.format(Locale.ROOT, "%" + piece.group("value"), value), true));
            } else if (piece.group("text") != null) {
                parts.add(new Part(piece.group(), false));
            } else if (piece.group("percent") != null) {
                parts.add(new Part("%", false));
            } else {
                throw new LadleException("The Value Format '" + format + "' of the parameter '" + parameter
                        + "' is not valid. Write %s for the value and %% for a percent sign.");
            }
        }
        return parts;
    }
}
