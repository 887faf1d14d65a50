package dev.ladle.engine.function;

import static dev.ladle.engine.function.Samples.FUNCTIONS;
import static dev.ladle.engine.function.Samples.column;
import static dev.ladle.engine.function.Samples.generate;
import static dev.ladle.engine.function.Samples.results;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.value.ValueType;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.translate.NumericEntityEscaper;
import org.junit.jupiter.api.Test;

class TextFunctionsTest {
    private static final int ROWS = 2000;
    private final Random random = new Random(3);

    @Test
    void rewritingBytesAgreesWithStrings() {
        TextFunctions functions = FUNCTIONS.texts();
        for (String alphabet : List.of("ab", "@AZ[`az{ _1", "a<&';]]>#é€😀ǆ٣")) {
            List<String> texts = generate(ROWS, () -> text(alphabet, 7));
            Expression a = column("a", ValueType.STRING, texts);
            NumericEntityEscaper beyondAscii = NumericEntityEscaper.above(0x7F);
            Map<Expression, UnaryOperator<String>> models = Map.of(
                    Escaping.escapeXml(a), x -> beyondAscii.translate(StringEscapeUtils.escapeXml10(x)),
                    Escaping.escapeHtml(a), x -> beyondAscii.translate(StringEscapeUtils.escapeHtml4(x)),
                    Escaping.unescapeHtml(Escaping.escapeHtml(a)), x -> x,
                    Escaping.escapeSql(a), x -> x.replace("'", "''"),
                    Escaping.cdata(a), x -> "<![CDATA[" + x.replace("]]>", "]]]]><![CDATA[>") + "]]>",
                    functions.remove(a, Character::isDigit), x -> x.replaceAll("\\p{Nd}", ""),
                    functions.capitalizeWords(a), TextFunctions::capitalize,
                    functions.nullIfEmpty(a), x -> x.isEmpty() ? null : x,
                    Padding.of(a, "xy", 5, true), x -> x.isEmpty() ? x : "yxyxy".substring(Math.min(5, x.length())) + x,
                    Padding.of(a, "xy", 5, false),
                            x -> x.isEmpty() ? x : x + "xyxyx".substring(0, Math.max(0, 5 - x.length())));
            models.forEach((actual, model) -> assertThat(results(actual, ROWS))
                    .isEqualTo(texts.stream().map(model).toList()));
        }
    }

    @Test
    void oneXmlTextDoesNotAffectTheNext() {
        List<String> texts =
                List.of("<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;&e;&e;&e;&e;</a>", "<a>&e;</a>", "<a><b>", "<a/>");
        List<String> many =
                Collections.nCopies(ROWS, texts).stream().flatMap(List::stream).toList();
        assertThat(results(FileFunctions.isWellFormedXmlText(column("x", ValueType.STRING, many)), many.size()))
                .isEqualTo(many.stream()
                        .map(text -> text.contains("ENTITY") || text.equals("<a/>"))
                        .toList());
    }

    @Test
    void loopsOverBytesAgreeWithStrings() {
        TextFunctions functions = FUNCTIONS.texts();
        Locale locale = FUNCTIONS.conversions().locale();
        for (String alphabet : List.of("@AZ[`az{", "aZßé😀")) {
            List<String> texts = generate(ROWS, () -> text(alphabet, 6));
            List<String> parts = generate(ROWS, () -> text(alphabet, 3));
            Expression a = column("a", ValueType.STRING, texts);
            Expression b = column("b", ValueType.STRING, parts);
            Map<Expression, BiFunction<String, String, Object>> models = Map.of(
                    functions.upper(a), (x, y) -> x.toUpperCase(locale),
                    functions.lower(a), (x, y) -> x.toLowerCase(locale),
                    functions.length(a), (x, y) -> (long) x.length(),
                    functions.concat(a, b), String::concat,
                    Hex.CHARACTERS.decode(Hex.CHARACTERS.encode(a)), (x, y) -> x,
                    Escaping.unescapeXml(Escaping.escapeXml(a)), (x, y) -> x,
                    TextTests.contains(a, b).asBoolean(), String::contains,
                    TextTests.startsWith(a, b).asBoolean(), String::startsWith,
                    TextTests.endsWith(a, b).asBoolean(), String::endsWith,
                    new ValueList(ValueType.STRING, parts).holds(a).asBoolean(), (x, y) -> parts.contains(x));
            models.forEach((actual, model) -> assertThat(results(actual, ROWS))
                    .isEqualTo(IntStream.range(0, ROWS)
                            .mapToObj(row -> model.apply(texts.get(row), parts.get(row)))
                            .toList()));
        }
    }

    @Test
    void aPatternThatBacktracksWithoutEndIsStopped() {
        RowTest test = TextTests.matches(
                column("a", ValueType.STRING, List.of("a".repeat(60))),
                Expression.constant(ValueType.STRING, "(.*a){20}b"));
        assertThatThrownBy(() -> results(test.asBoolean(), 1)).hasMessageContaining("takes too long");
    }

    private String text(String alphabet, int limit) {
        int[] characters = alphabet.codePoints().toArray();
        int[] picked = random.ints(random.nextInt(limit), 0, characters.length)
                .map(i -> characters[i])
                .toArray();
        return new String(picked, 0, picked.length);
    }
}
