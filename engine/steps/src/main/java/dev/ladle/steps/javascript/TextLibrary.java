package dev.ladle.steps.javascript;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Escaping;
import dev.ladle.engine.function.Regex;
import dev.ladle.steps.script.JavaValues;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.ScriptRuntime;
import org.pentaho.di.core.Const;

/** The added functions for texts, and tests of values. */
final class TextLibrary {
    private static final int LONGEST_FILLING = 100_000_000;

    private final Library library;

    private TextLibrary(Library library) {
        this.library = library;
    }

    static void define(Library library) {
        TextLibrary texts = new TextLibrary(library);
        texts.defineChanges();
        texts.defineSearches();
        texts.defineTests();
    }

    private void defineChanges() {
        change("upper", text -> text.toUpperCase(Locale.ROOT));
        change("lower", text -> text.toLowerCase(Locale.ROOT));
        change("trim", Const::trim);
        change("ltrim", Const::ltrim);
        change("rtrim", Const::rtrim);
        change("initCap", Const::initCap);
        library.define("getDigitsOnly", 1, 1, given -> Const.getDigitsOnly(given.text(0)));
        change("removeDigits", Const::removeDigits);
        change("removeCRLF", text -> text.replace("\r", "").replace("\n", ""));
        change("escapeXml", text -> JavaValues.through(Escaping::escapeXml, text));
        change("unEscapeXml", text -> JavaValues.through(Escaping::unescapeXml, text));
        change("escapeHtml", text -> JavaValues.through(Escaping::escapeHtml, text));
        change("unEscapeHtml", text -> JavaValues.through(Escaping::unescapeHtml, text));
        change("escapeSQL", text -> JavaValues.through(Escaping::escapeSql, text));
        change("protectXMLCDATA", text -> JavaValues.through(Escaping::cdata, text));
        library.strict(
                "lpad",
                3,
                3,
                null,
                given -> filling(given.text(1), given.whole(2) - given.text(0).length()) + given.text(0));
        library.strict(
                "rpad",
                3,
                3,
                null,
                given -> given.text(0)
                        + filling(given.text(1), given.whole(2) - given.text(0).length()));
        library.strict("fillString", 2, 2, null, given -> filling(given.text(0), given.whole(1)));
        library.strict("substr", 2, 3, null, given -> {
            String rest = given.text(0).substring(given.whole(1));
            return given.count() == 2 ? rest : rest.substring(0, Math.clamp(given.whole(2), 0, rest.length()));
        });
    }

    private void defineSearches() {
        library.strict(
                "indexOf",
                2,
                3,
                -1,
                given -> given.text(0).indexOf(given.text(1), given.count() == 3 ? given.whole(2) : 0));
        library.strict(
                "getOcuranceString",
                2,
                2,
                0,
                given -> matching(
                        given.text(0),
                        given.text(1),
                        matcher -> matcher.results().count()));
        library.strict("replace", 2, Library.ANY, null, this::replace);
        library.strict(
                "str2RegExp",
                2,
                2,
                null,
                given -> matching(
                        given.text(0),
                        given.text(1),
                        matcher -> matcher.matches() && matcher.groupCount() > 0
                                ? IntStream.rangeClosed(1, matcher.groupCount())
                                        .mapToObj(matcher::group)
                                        .toArray(String[]::new)
                                : null));
        library.strict(
                "isRegExp",
                2,
                Library.ANY,
                null,
                given -> IntStream.range(1, given.count())
                        .filter(index ->
                                Objects.equals(matching(given.text(0), given.text(index), Matcher::matches), true))
                        .findFirst()
                        .orElse(-1));
        library.strict("decode", 2, Library.ANY, null, TextLibrary::decode);
    }

    private void defineTests() {
        library.define(
                "isEmpty",
                1,
                1,
                given -> JsValues.isAbsent(given.get(0)) || given.text(0).isEmpty());
        library.strict("isNum", 1, 1, null, given -> !JsValues.isDate(given.get(0)) && !Double.isNaN(given.number(0)));
        library.strict("isDate", 1, 1, null, given -> JsValues.isDate(given.get(0)));
        library.strict(
                "isMailValid",
                1,
                1,
                false,
                given -> given.text(0).contains("@") && given.text(0).contains("."));
        library.strict(
                "isCodepage",
                2,
                2,
                null,
                given -> Charset.forName(given.text(1)).newEncoder().canEncode(given.text(0)));
        library.strict("LuhnCheck", 1, 1, false, given -> passesLuhn(given.text(0)));
    }

    private void change(String name, UnaryOperator<String> change) {
        library.strict(name, 1, 1, null, given -> change.apply(given.text(0)));
    }

    /** Whole copies of the filler, at least that long. */
    private static String filling(String filler, int length) {
        if (length > LONGEST_FILLING) {
            throw new LadleException("a text is filled with at most " + LONGEST_FILLING + " characters");
        }
        return length <= 0 || filler.isEmpty() ? "" : filler.repeat(Math.ceilDiv(length, filler.length()));
    }

    private String replace(Arguments given) {
        if (given.count() % 2 == 0) {
            throw new LadleException("each pattern needs a replacement");
        }
        String text = given.text(0);
        for (int i = 1; i < given.count(); i += 2) {
            String replacement = given.text(i + 1);
            text = String.valueOf(matching(text, given.text(i), matcher -> matcher.replaceAll(replacement)));
        }
        return text;
    }

    /** Through {@link Regex}, which gives up on a pattern that would never finish. */
    private @Nullable Object matching(String text, String pattern, Function<Matcher, @Nullable Object> work) {
        return library.remembered(Regex.class, pattern, () -> Regex.of(pattern, 0))
                .on(text, "", work);
    }

    private static @Nullable Object decode(Arguments given) {
        for (int i = 1; i < given.count() - 1; i += 2) {
            if (ScriptRuntime.eq(given.get(0), given.get(i)) && given.text(0).equals(given.text(i))) {
                return given.get(i + 1);
            }
        }
        return given.get(given.count() % 2 == 0 ? given.count() - 1 : 0);
    }

    private static boolean passesLuhn(String digits) {
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = Character.digit(digits.charAt(digits.length() - 1 - i), 10) * (1 + i % 2);
            if (digit < 0) {
                return false;
            }
            sum += digit / 10 + digit % 10;
        }
        return sum % 10 == 0;
    }
}
