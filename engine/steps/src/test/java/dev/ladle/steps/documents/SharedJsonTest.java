package dev.ladle.steps.documents;

import static dev.ladle.steps.documents.SharedFiles.oneOf;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SharedJsonTest {
    private final Random random = new Random(21);

    @TempDir
    Path folder;

    enum Shape {
        ARRAY("$[*]", "[", ",", "]"),
        NESTED("$.rows[*]", "\uFEFF{\"a\": [{\"n\": 0}], \"rows\": [\r\n", " ,\r\n", ",], \"z\": [{\"n\": 0}]}"),
        MEMBERS("$.rows.*", "{\"rows\": {\"k\": ", ", \"k\": ", "}}"),
        LINES("$", "", "\n", "\n");

        final String path;
        final String before;
        final String between;
        final String after;

        Shape(String path, String before, String between, String after) {
            this.path = path;
            this.before = before;
            this.between = between;
            this.after = after;
        }
    }

    @ParameterizedTest
    @EnumSource
    void mostOfAPlainFileIsShared(Shape shape) throws IOException {
        byte[] json = document(shape, 3000, 0).getBytes(UTF_8);
        assertThat(compare(shape, json, "", 50)).isGreaterThan(json.length * 3L / 4);
    }

    @Test
    void awkwardAndDamagedFilesGiveTheSameRowsAndErrors() throws IOException {
        long shared = 0;
        for (int round = 0; round < 200; round++) {
            Shape shape = Shape.values()[random.nextInt(Shape.values().length)];
            String json = document(shape, 600, random.nextInt(20));
            if (random.nextInt(4) == 0) {
                json += document(shape, 300, 1).replace("\uFEFF", "");
            }
            if (random.nextBoolean()) {
                json = SharedFiles.damaged(random, json, "", "}", "]", "{", "\"", ",", "x", "/*", "//", "],[");
            }
            String options = SharedFiles.options(random) + "<defaultPathLeafToNull>" + oneOf(random, "Y", "N")
                    + "</defaultPathLeafToNull>";
            byte[] bytes = json.getBytes(random.nextInt(20) == 0 ? UTF_16 : UTF_8);
            shared += compare(shape, bytes, options, 1 + random.nextInt(40));
        }
        assertThat(shared).isGreaterThan(500_000);
    }

    @Test
    void aRequiredPathMayHaveItsOnlyValueInARun() throws IOException {
        String others = "{\"a\": 1}\n".repeat(3000);
        Path file = Files.writeString(folder.resolve("a.json"), others + "{\"n\": 2}\n" + others);
        String settings = "<file><name>" + file + "</name></file><ignoreMissingPath>N</ignoreMissingPath>"
                + "<fields><field><name>n</name><path>$.n</path></field></fields>";
        assertThat(SharedFiles.assertSameOnAllCores("JsonInput", settings, 10)).isPositive();
    }

    @Test
    void longValuesEndBatchesAtTheSameRows() throws IOException {
        String json = "[" + ("{\"t\": \"" + "x".repeat(5000) + "\"},").repeat(2000);
        assertThat(compare(Shape.ARRAY, (json + "]").getBytes(UTF_8), "", 4096)).isPositive();
        compare(Shape.ARRAY, (json + "}").getBytes(UTF_8), "", 4096);
    }

    private long compare(Shape shape, byte[] json, String options, int batchSize) throws IOException {
        Path file = Files.write(folder.resolve("a.json"), json);
        String settings = """
                <file><name>%1$s</name></file><ignoreMissingPath>Y</ignoreMissingPath>%3$s<fields>
                <field><name>n</name><path>%2$s.n</path><type>Number</type></field>
                <field><name>t</name><path>%2$s.t</path><type>String</type><repeat>%4$s</repeat></field>
                <field><name>all</name><path>%2$s.in</path><type>String</type></field>
                <field><name>first</name><path>%2$s.in[0].n</path><type>Integer</type></field></fields>
                """.formatted(file, shape.path, options, oneOf(random, "Y", "N", "N"));
        return SharedFiles.assertSameOnAllCores("JsonInput", settings, batchSize);
    }

    private String document(Shape shape, int records, int awkwardPercent) {
        return IntStream.range(0, records)
                .mapToObj(number -> random.nextInt(100) < awkwardPercent ? awkward() : plain(number))
                .collect(Collectors.joining(shape.between, shape.before, shape.after));
    }

    private String plain(int number) {
        return "{\"n\": " + number + oneOf(random, "", ".5", "e2")
                + oneOf(random, "", ", \"t\": \"é😀\"", ", \"t\": \"\"", ", \"t\": null", ", \"t\": \"a\\\"\\n\"")
                + oneOf(random, "", ", \"in\": [{\"n\": 1},{\"n\": 2}]", ", \"other\": {\"n\": 3}") + "}";
    }

    private String awkward() {
        return oneOf(
                random,
                "{}",
                "null",
                "7",
                "\"{}\"",
                "[{\"n\": 1}, []]",
                "{\"t\": \"},{\"}",
                "{\"t\": \"{\"}",
                "{t: '}\"', n: 1, n: '2',}",
                "{\"n\": 1} /* ,{\"n\": 2} */",
                "{\"n\": 1} // {} {\"n\": 2} x\n",
                "{\"t\": \"" + "long\n".repeat(200) + "\"}");
    }
}
