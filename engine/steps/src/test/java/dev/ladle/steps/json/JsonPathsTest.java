package dev.ladle.steps.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.jayway.jsonpath.Configuration;
import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.Option;
import dev.ladle.steps.Trial;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonPathsTest {
    private static final List<String> STEPS = List.of(".a", ".b", "['a']", ".['b']", "[0]", "[1]", "[*]", ".*", "..a");
    private static final Configuration AS_KETTLE = Configuration.defaultConfiguration()
            .addOptions(Option.SUPPRESS_EXCEPTIONS, Option.ALWAYS_RETURN_LIST, Option.DEFAULT_PATH_LEAF_TO_NULL);

    private final Random random = new Random(7);

    @TempDir
    Path folder;

    @Test
    void streamingFindsWhatTheLibraryFindsInTheWholeDocument() {
        List<String> documents =
                Stream.generate(() -> JsonText.of(container(4))).limit(40).toList();
        String[] input =
                Stream.concat(Stream.of("json:String"), documents.stream()).toArray(String[]::new);
        for (int round = 0; round < 200; round++) {
            String path = random.ints(1 + random.nextInt(3), 0, STEPS.size())
                    .mapToObj(STEPS::get)
                    .collect(Collectors.joining("", "$", ""));
            List<String> expected = documents.stream()
                    .flatMap(json -> JsonPath.using(AS_KETTLE).parse(json).<List<?>>read(path).stream())
                    .filter(Objects::nonNull)
                    .map(value -> value instanceof String text ? text : JsonText.of(value))
                    .toList();
            assertThat(reading(path).input(input).rows().stream().filter(row -> !row.equals("<null>")))
                    .as(path)
                    .containsExactlyElementsOf(expected);
        }
    }

    @Test
    void aValueFromAQueryStaysAValueInAFilter() {
        String[] input = {"json:String", "[{\"k\": \"it's\", \"v\": 1}, {\"k\": \"b\", \"v\": 2}]"};
        String path = "$[?(@.k == '${Q}')].v";
        assertThat(reading(path).input(input).askedFor("it's").rows()).containsExactly("1");
        assertThat(reading(path).input(input).askedFor("x' || @.k != '").rows()).containsExactly("<null>");
    }

    @Test
    void pathsAreProposedFromTheLongestArrayOfObjects() throws Exception {
        assertThat(proposed("JsonInput", """
                        {"links": [{"a": 1}], "data": {"rows": [
                          {"id": 1, "unit price": 2, "buyer": null}, {"id": 2, "unit price": 2.5, "buyer": {"ok": true}}]}}
                        """))
                .containsExactly(
                        "id:Integer $.data.rows[*].id",
                        "unit price:Number $.data.rows[*]['unit price']",
                        "buyer_ok:Boolean $.data.rows[*].buyer.ok");
        assertThat(proposed("JsonInput", "[" + "{\"n\": 1},".repeat(150_000) + " cut short"))
                .containsExactly("n:Integer $[*].n");
        assertThat(proposed("YamlInput", "a: 1\nb: {c: 2}")).containsExactly("a:Integer a", "b:String b");
    }

    private List<String> proposed(String type, String content) throws Exception {
        Path file = Files.writeString(folder.resolve("sample"), content);
        return new Trial(type, "<file><name>" + file + "</name></file>").proposedFields();
    }

    private static Trial reading(String path) {
        return new Trial(
                "JsonInput",
                "<IsInFields>Y</IsInFields><valueField>json</valueField><removeSourceField>Y</removeSourceField>"
                        + "<ignoreMissingPath>Y</ignoreMissingPath><fields><field><name>v</name><path>" + path
                        + "</path></field></fields>");
    }

    private Object container(int depth) {
        if (random.nextBoolean()) {
            return Stream.generate(() -> value(depth - 1))
                    .limit(random.nextInt(4))
                    .toList();
        }
        Map<String, Object> members = new LinkedHashMap<>();
        Stream.of("a", "b", "c")
                .filter(_ -> random.nextInt(4) > 0)
                .forEach(name -> members.put(name, value(depth - 1)));
        return members;
    }

    private Object value(int depth) {
        return switch (random.nextInt(depth > 0 ? 10 : 4)) {
            case 0 -> null;
            case 1 -> random.nextInt(100);
            case 2 -> random.nextInt(100) / 4.0;
            case 3 -> "é/" + random.nextInt(100);
            default -> container(depth);
        };
    }
}
