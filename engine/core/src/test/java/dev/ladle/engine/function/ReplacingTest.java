package dev.ladle.engine.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplacingTest {
    private static final List<String> PATTERNS = List.of("a", "a*", "(a)|(b)", "^(.)(b?).*$", "\\b", "(é|1)+", "");
    private static final List<String> REPLACEMENTS =
            List.of("", "x", "<$0>", "$2é$1", "$1$1", "$10", "\\$1", "$", "$3");

    @Test
    void givesWhatTheJdkGives() {
        Random random = new Random(7);
        String[] texts = Stream.generate(() -> random.ints(random.nextInt(7), 0, 5)
                        .mapToObj(i -> "ab1 é".substring(i, i + 1))
                        .collect(Collectors.joining()))
                .limit(300)
                .toArray(String[]::new);
        Schema schema = Schema.of(Field.of("text", ValueType.STRING));
        Batch rows = new Batch(schema, texts.length, TextColumn.of(texts));
        for (String pattern : PATTERNS) {
            for (String by : REPLACEMENTS) {
                for (boolean groups : List.of(true, false)) {
                    Regex regex = Regex.of(pattern, groups ? 0 : Pattern.LITERAL);
                    RowErrors errors = new RowErrors();
                    TextColumn results = (TextColumn) Replacing.matches(
                                    Expression.column(schema, 0),
                                    regex,
                                    Expression.constant(ValueType.STRING, by),
                                    groups)
                            .evaluate(rows, errors);
                    for (int row = 0; row < texts.length; row++) {
                        assertThat(errors.has(row) ? null : results.string(row))
                                .as("%s by %s in '%s'", pattern, by, texts[row])
                                .isEqualTo(byJdk(regex, texts[row], groups ? by : Matcher.quoteReplacement(by)));
                    }
                }
            }
        }
    }

    private static String byJdk(Regex regex, String text, String by) {
        try {
            return regex.pattern().matcher(text).replaceAll(by);
        } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
            return null;
        }
    }
}
