package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.RowErrors;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;

/** The functions of texts. Places count from 1, and a blank is the empty text. */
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
                call -> WORD.matcher(call.text(0).toLowerCase(Locale.ROOT))
                        .replaceAll(word -> WordUtils.capitalize(word.group())));
        functions.define(
                "TRIM", 1, 1, call -> SPACES.matcher(call.text(0).strip()).replaceAll(" "));
        functions.define("CLEAN", 1, 1, call -> CONTROL.matcher(call.text(0)).replaceAll(""));
        functions.define("EXACT", 2, 2, call -> call.text(0).equals(call.text(1)));
        functions.define("TEXT", 1, 1, call -> call.text(0));
        functions.define("T", 1, 1, call -> call.value(0) instanceof String text ? text : "");
        functions.define(
                "URLENCODE",
                1,
                2,
                call -> URLEncoder.encode(
                                call.text(0), Charset.forName(call.count() == 2 ? call.text(1) : "ISO-8859-1"))
                        .replace("+", "%20"));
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
        functions.define("FIND", 2, 3, call -> find(call, UnaryOperator.identity()));
        functions.define("SEARCH", 2, 3, call -> find(call, text -> text.toLowerCase(Locale.ROOT)));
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

    private static int find(Call call, UnaryOperator<String> fold) {
        int place = fold.apply(call.text(1)).indexOf(fold.apply(call.text(0)), call.atLeast(1, 2, 1) - 1);
        if (place < 0) {
            throw new LadleException(
                    RowErrors.quote(call.text(0)) + " is not found in " + RowErrors.quote(call.text(1)));
        }
        return place + 1;
    }

    private static String substitute(Call call) {
        String text = call.text(0);
        String part = call.text(1);
        if (part.isEmpty() || call.count() == 3) {
            return part.isEmpty() ? text : text.replace(part, call.text(2));
        }
        int place = text.indexOf(part);
        for (int left = call.atLeast(1, 3, 1) - 1; left > 0 && place >= 0; left--) {
            place = text.indexOf(part, place + part.length());
        }
        return place < 0 ? text : text.substring(0, place) + call.text(2) + text.substring(place + part.length());
    }

    private static String repeated(String text, int times) {
        if ((long) text.length() * times > LONGEST_REPETITION) {
            throw new LadleException("REPT makes at most " + LONGEST_REPETITION + " characters");
        }
        return text.repeat(times);
    }
}
