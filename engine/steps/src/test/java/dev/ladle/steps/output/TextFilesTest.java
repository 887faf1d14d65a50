package dev.ladle.steps.output;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.check.Fields;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.text.Dialect;
import dev.ladle.engine.text.TextSample;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.Flow;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** CSV file input into Text file output, for what the text cases cannot spell. */
class TextFilesTest {
    private static final String MARKS = "<separator>,</separator><enclosure>\"</enclosure><header>Y</header>";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"N", "Y"})
    void aBadValueInRowTwoMillionNamesItsPlaceAndLeavesTheOldFileWhole(String lazy) throws IOException {
        Path in = Files.writeString(
                folder.resolve("in.csv"), "t,n\n" + "a,1\n".repeat(1_999_999) + "b,oops\n" + "a,1\n".repeat(50_000));
        Path out = Files.writeString(folder.resolve("out.txt"), "yesterday's rows");

        RunResult result = copy("<lazy_conversion>" + lazy + "</lazy_conversion>", "", "");

        assertThat(result.failure().orElseThrow().describe()).contains(in + ", line 2000001", "field 'n'", "'oops'");
        assertThat(out).hasContent("yesterday's rows");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.csv", "out.txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-16LE", "UTF-32", "GB18030", "IBM037"})
    void textSurvivesOtherEncodings(String encoding) throws IOException {
        Charset charset = Charset.forName(encoding);
        String row = charset.newEncoder().canEncode("😀") ? "\"ü😀,\",1\n" : "\"ü,\",1\n";
        byte[] text = ("t,n\n" + row.repeat(30_000)).getBytes(charset);
        Files.write(folder.resolve("in.csv"), text);
        String setting = "<encoding>" + encoding + "</encoding>";

        assertThat(copy(setting, setting, "").failure()).isEmpty();

        assertThat(folder.resolve("out.txt")).hasBinaryContent(text);
    }

    @Test
    void aStreamWithNoRowsGetsItsHeaderButNoStreamAtAllGetsNone() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "t,n\na,1\n");
        Files.writeString(folder.resolve("empty.csv"), "");
        String field = "<fields><field><name>t</name><type>String</type></field></fields>";
        String sample = "<reservoir_sampling><sample_size>-1</sample_size></reservoir_sampling>";
        UnaryOperator<String> input = name -> "<file><name>" + folder.resolve(name) + "</name></file>" + MARKS + field;

        assertThat(written(new Flow().step("last", "TextFileInput", input.apply("empty.csv"))))
                .isEqualTo("t\n");
        assertThat(written(new Flow().step("last", "TextFileInput", input.apply("absent.csv"))))
                .isEmpty();
        assertThat(written(new Flow().step("last", "RowsFromResult", field))).isEmpty();
        assertThat(written(reading("").step("last", "ReservoirSampling", sample).hops("read", "last")))
                .isEmpty();
        assertThat(written(new Flow()
                        .step("absent", "TextFileInput", input.apply("absent.csv"))
                        .step("empty", "TextFileInput", input.apply("empty.csv"))
                        .dummies("last")
                        .hops("absent", "last")
                        .hops("empty", "last")))
                .isEqualTo("t\n");
    }

    @Test
    void appendedUtf16HasOneByteOrderMark() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "t,n\na,1\n");
        copy("", "<encoding>UTF-16</encoding>", "<append>Y</append>");
        copy("", "<encoding>UTF-16</encoding>", "<append>Y</append>");
        assertThat(folder.resolve("out.txt")).hasBinaryContent("t,n\na,1\na,1\n".getBytes(UTF_16));
    }

    @Test
    void packedFilesHoldTheText() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "t,n\na,1\n");
        RunResult zipped = copy("<add_filename_result>Y</add_filename_result>", "", "<zipped>Y</zipped>");
        copy("", "<compression>GZip</compression>", "<append>Y</append>");
        copy("", "<compression>GZip</compression>", "<append>Y</append>");

        assertThat(read("zip:" + folder + "/out.zip!/out.txt")).isEqualTo("t,n\na,1\n");
        assertThat(read("gz:" + folder + "/out.txt.gz")).isEqualTo("t,n\na,1\na,1\n");
        assertThat(zipped.files().stream().map(file -> file.url()))
                .map(name -> Location.of(name).path().orElseThrow())
                .containsExactlyInAnyOrder(folder.resolve("in.csv"), folder.resolve("out.zip"));
    }

    @Test
    void aFieldCanNameMoreFilesThanAreKeptOpen() throws IOException {
        int files = 600;
        Files.writeString(
                folder.resolve("in.csv"),
                IntStream.range(0, 2 * files)
                        .mapToObj(n -> folder + "/f" + n % files + "," + n + "\n")
                        .collect(Collectors.joining("", "t,n\n", "")));
        String byField = "<fileNameInField>Y</fileNameInField><fileNameField>t</fileNameField>"
                + "<compression>GZip</compression><fields><field><name>n</name></field></fields>";

        assertThat(copy("", byField, "").failure()).isEmpty();

        for (int n = 0; n < files; n++) {
            assertThat(read("gz:" + folder + "/f" + n + ".txt.gz")).isEqualTo("n\n" + n + "\n" + (n + files) + "\n");
        }
    }

    @Test
    void veryWideRowsAreAllWritten() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "t,n\n" + "a,1\n".repeat(5000));
        copy("", "<fields><field><name>t</name><length>4999</length></field></fields>", "");
        assertThat(folder.resolve("out.txt")).hasSize(2 + 5000 * 5000);
    }

    @Test
    void fieldsAreFoundInTheFile() throws IOException {
        Path file = Files.writeString(folder.resolve("in.csv"), "\uFEFFid,\"zip, code\",,id\n1,01234,2.50,Y\n");
        Schema found = TextSample.fields(TextSample.columns(Location.of(file), UTF_8, new Dialect(",", "\""), 0, true));
        assertThat(found.names()).containsExactly("id", "zip, code", "Field_002", "id_1");
        assertThat(found.fields())
                .map(Field::type)
                .containsExactly(ValueType.INTEGER, ValueType.STRING, ValueType.NUMBER, ValueType.BOOLEAN);
    }

    @Test
    void theErrorHopOfAFileCarriesItsFields() {
        Flow flow = reading("").dummies("bad").errorHop("read", "bad", "<codes_valuename>code</codes_valuename>");
        assertThat(Fields.of(flow.transformation(), Variables.NONE).input("bad").names())
                .containsExactly("t", "n", "code");
    }

    private Flow reading(String settings) {
        return new Flow()
                .step("read", "CsvInput", MARKS + settings + "<filename>" + folder + "/in.csv</filename>" + """
                <newline_possible>N</newline_possible>
                <fields>
                  <field><name>t</name><type>String</type></field>
                  <field><name>n</name><type>Integer</type></field>
                </fields>""");
    }

    private RunResult copy(String readSettings, String writeSettings, String fileSettings) {
        String file = "<file><name>" + folder + "/out</name><extention>txt</extention>" + fileSettings + "</file>";
        String layout = "<format>UNIX</format><enclosure_fix_disabled>N</enclosure_fix_disabled>";
        return reading(readSettings)
                .step("write", "TextFileOutput", MARKS + layout + writeSettings + file)
                .hops("read", "write")
                .plan()
                .start(RunOptions.defaults())
                .await();
    }

    private String written(Flow flow) throws IOException {
        String file = "<format>UNIX</format><file><name>" + folder + "/out</name><extention>txt</extention></file>";
        RunResult result = flow.step("write", "TextFileOutput", MARKS + file)
                .hops("last", "write")
                .plan()
                .start(RunOptions.defaults())
                .await();
        assertThat(result.failure()).isEmpty();
        return Files.readString(folder.resolve("out.txt"));
    }

    private static String read(String name) throws IOException {
        try (InputStream in = Location.of(name).read()) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
