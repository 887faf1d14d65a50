package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Regex;
import dev.ladle.engine.value.RowErrors;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;

/** The functions of texts. Places count from 1. */
final class TextFormulas {
    private static final int LONGEST_REPETITION = 100_000_000;
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");
    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    private TextFormulas() {}

    static void define(FormulaFunctions functions) {
        functions.define(
                "CONCATENATE",
                1,
                FormulaFunctions.ANY,
                call -> call.indexes().mapToObj(call::text).collect(Collectors.joining()));
        functions.define("LEN", 1, 1, call -> call.text(0).length());
        functions.define("UPPER", 1, 1, call -> call.text(0).toUpperCase(Locale.ROOT));
        functions.define("LOWER", 1, 1, call -> call.text(0).toLowerCase(Locale.ROOT));
        functions.define(
                "PROPER",
                1,
                1,
                call -> WORD.matcher(call.text(0)).replaceAll(word -> WordUtils.capitalize(word.group())));
        functions.define(
                "TRIM", 1, 1, call -> SPACES.matcher(call.text(0).strip()).replaceAll(" "));
        functions.define("CLEAN", 1, 1, call -> CONTROL.matcher(call.text(0)).replaceAll(""));
        functions.define("EXACT", 2, 2, call -> call.text(0).equals(call.text(1)));

        functions.define("T", 1, 1, call -> call.value(0) instanceof String text ? text : "");
        functions.define(
                "URLENCODE",
                1,
                2,
                call -> URLEncoder.encode(call.text(0), Charset.forName(call.count() == 2 ? call.text(1) : "UTF-8"))
                        .replace("+", "%20")
                        .replace("%7E", "~"));
        functions.define("LEFT", 1, 2, call -> part(call.text(0), 0, call.atLeast(0, 1, 1)));
        functions.define("MID", 3, 3, call -> part(call.text(0), call.atLeast(1, 1, 1) - 1, call.atLeast(0, 2, 0)));
        functions.define("RIGHT", 1, 2, call -> {
            String text = call.text(0);
            return text.substring(Math.max(0, text.length() - call.atLeast(0, 1, 1)));
        });
        functions.define("REPLACE", 4, 4, call -> {
            String text = call.text(0);
            String before = part(text, 0, call.atLeast(1, 1, 1) - 1);
            return before
                    + call.text(3)
                    + text.substring(before.length()
                            + part(text, before.length(), call.atLeast(0, 2, 0)).length());
        });
        functions.define(
                "FIND", 2, 3, call -> found(call, call.text(1).indexOf(call.text(0), call.atLeast(1, 2, 1) - 1)));
        functions.define("SEARCH", 2, 3, TextFormulas::search);
        functions.define("BEGINSWITH", 2, 2, call -> call.text(0).startsWith(call.text(1)));
        functions.define("ENDSWITH", 2, 2, call -> call.text(0).endsWith(call.text(1)));
        functions.define("CONTAINS", 2, 2, call -> call.text(0).contains(call.text(1)));
        functions.define(
                "LIKE",
                2,
                2,
                call -> Regex.of(call.text(1).replaceAll("[*%]", ".*"), 0).isFoundIn(call.text(0), ""));
        functions.define("STRINGCOUNT", 2, 2, call -> occurrences(call.text(0), call.text(1)));
        functions.define("SUBSTITUTE", 3, 4, TextFormulas::substitute);
        functions.define("REPT", 2, 2, call -> repeated(call.text(0), call.atLeast(0, 1, 0)));
        for (String prefix : List.of("", "UNI")) {
            functions.define(prefix + "CHAR", 1, 1, call -> Character.toString(call.whole(0)));
            functions.define(prefix + "CODE", 1, 1, call -> call.text(0).codePointAt(0));
        }
    }

    private static String part(String text, int from, int length) {
        return text.substring(Math.min(from, text.length()), Math.clamp((long) from + length, 0, text.length()));
    }

    private static int occurrences(String text, String part) {
        return part.isEmpty() ? 0 : (text.length() - text.replace(part, "").length()) / part.length();
    }

    /** In any case, and with ? for one character and * for any number. */
    private static int search(Call call) {
        String pattern = Pattern.quote(call.text(0)).replace("?", "\\E.\\Q").replace("*", "\\E.*?\\Q");
        int from = call.atLeast(1, 2, 1) - 1;
        return found(
                call,
                Regex.of(pattern, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                        .on(call.text(1), "", matcher -> matcher.find(from) ? matcher.start() : -1));
    }

    private static int found(Call call, int place) {
        if (place < 0) {
            throw new LadleException(
                    RowErrors.quote(call.text(0)) + " is not found in " + RowErrors.quote(call.text(1)));
        }
        return place + 1;
    }

    private static String substitute(Call call) {
        String text = call.text(0);
        String part = call.text(1);
        String with = call.text(2);
        if (part.isEmpty() || call.count() == 3) {
            return part.isEmpty() ? text : text.replace(part, with);
        }
        int place = text.indexOf(part);
        for (int left = call.atLeast(1, 3, 1) - 1; left > 0 && place >= 0; left--) {
            place = text.indexOf(part, place + part.length());
        }
        return place < 0 ? text : text.substring(0, place) + with + text.substring(place + part.length());
    }

    private static String repeated(String text, int times) {
        if ((long) text.length() * times > LONGEST_REPETITION) {
            throw new LadleException("REPT makes at most " + LONGEST_REPETITION + " characters");
        }
        return text.repeat(times);
    }
}
