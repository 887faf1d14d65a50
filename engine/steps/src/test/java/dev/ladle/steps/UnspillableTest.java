package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What has to be in memory whole fails with a clear error when it is too large, and only then. */
class UnspillableTest {
    private static final String REFUSAL = " does not fit in the 16 MB of memory that rows may take";
    private static final String ITEM = "x".repeat(200);
    private static final int ITEMS = 80_000;

    @TempDir
    static Path folder;

    static Stream<Arguments> holdersOfRows() {
        return Stream.of(
                Arguments.of("A block of JSON", new ManyRows("JsonOutput", """
                        <operation_type>outputvalue</operation_type><outputValue>json</outputValue>
                        <nrRowsInBloc>0</nrRowsInBloc><fields><field><name>text</name></field></fields>""")),
                Arguments.of("The concatenated text", new ManyRows("MemoryGroupBy", """
                        <fields><field><aggregate>all</aggregate><subject>text</subject><type>CONCAT_COMMA</type></field>
                        </fields>""")),
                Arguments.of("The concatenated text", new ManyRows("Denormaliser", """
                        <key_field>key</key_field><fields><field><field_name>text</field_name><key_value>k</key_value>
                        <target_name>all</target_name><target_type>String</target_type>
                        <target_aggregation_type>CONCAT_COMMA</target_aggregation_type></field></fields>""")),
                Arguments.of(
                        "book.xlsx", new ManyRows("TypeExitExcelWriterStep", """
                        <file><name>%s</name><extention>xlsx</extention></file><fields><field><name>id</name>
                        <commentField>key</commentField></field></fields>""".formatted(folder.resolve("book")))),
                Arguments.of(
                        "The joined document",
                        new ManyRows(new Flow()
                                .step("root", "RowGenerator", """
                                        <limit>1</limit><fields><field><name>xml</name><type>String</type>
                                        <nullif>&lt;all/></nullif></field></fields>""")
                                .step("step", "XMLJoin", """
                                        <targetXMLstep>root</targetXMLstep><targetXMLfield>xml</targetXMLfield>
                                        <sourceXMLstep>input</sourceXMLstep><sourceXMLfield>text</sourceXMLfield>
                                        <targetXPath>/all</targetXPath><valueXMLField>joined</valueXMLField>""")
                                .hops("root", "step"))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("holdersOfRows")
    void tooManyRowsAreRefused(String what, ManyRows step) {
        assertThat(failure(step.start(1, () -> {}).await())).isEmpty();
        assertThat(failure(step.start(40, () -> {}).await())).contains(what + REFUSAL, "-Xmx");
        assertThat(step.budget.used()).isZero();
    }

    @Test
    void aPreviewOfTooManyRowsIsRefused() {
        ManyRows step = new ManyRows("Dummy", "");
        Preview preview = Preview.of(step.transformation(), "step", 1_000_000, step.options(100, () -> {}));

        assertThat(preview.await().failure().orElseThrow().describe()).contains("The preview" + REFUSAL);
    }

    @Test
    void jsonIsRefusedOnlyIfItsPathsNeedItWhole() throws IOException {
        String file = file("in.json", "{\"o\":[" + ("{\"a\":\"" + ITEM + "\"},").repeat(ITEMS) + "{\"a\":\"last\"}]}");
        String settings = file + "<fields><field><name>a</name><path>%s</path><type>String</type></field></fields>";

        assertThat(read("JsonInput", settings.formatted("$.o[*].a"))).isEmpty();
        assertThat(read("JsonInput", settings.formatted("$.o[?(@.a)].a"))).isEmpty();
        assertThat(read("JsonInput", settings.formatted("$.o"))).contains("in.json", REFUSAL);
        assertThat(read("JsonInput", settings.formatted("$..a"))).contains("in.json", REFUSAL);
    }

    @Test
    void xmlIsRefusedOnlyIfItsPathsNeedItWhole() throws IOException {
        String file = file("in.xml", "<o>" + ("<a>" + ITEM + "</a>").repeat(ITEMS) + "</o>");
        String settings =
                file + "<loopxpath>%s</loopxpath><fields><field><name>a</name><xpath>.</xpath></field></fields>";

        assertThat(read("getXMLData", settings.formatted("/o/a"))).isEmpty();
        assertThat(read("getXMLData", settings.formatted("//a[last()]"))).contains("in.xml", REFUSAL);
    }

    @Test
    void yamlCountsOneDocumentAtATime() throws IOException {
        String fields = "<fields><field><name>a</name><path>a</path><type>String</type></field></fields>";

        assertThat(read("YamlInput", file("many.yml", ("---\na: " + ITEM + "\n").repeat(4000)) + fields))
                .isEmpty();
        assertThat(read("YamlInput", file("one.yml", ("- a: " + ITEM + "\n").repeat(4000)) + fields))
                .contains("one.yml", REFUSAL);
    }

    private static String file(String name, String content) throws IOException {
        return "<file><name>" + Files.writeString(folder.resolve(name), content) + "</name></file>";
    }

    private static String read(String type, String settings) {
        return failure(new EngineSetup(4096, 2, true)
                .run(new Flow().step("step", type, settings).plan(), RunOptions.defaults()));
    }

    private static String failure(RunResult result) {
        return result.failure().map(RunResult.Failure::describe).orElse("");
    }
}
