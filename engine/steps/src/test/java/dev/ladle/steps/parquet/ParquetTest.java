package dev.ladle.steps.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.steps.EngineSetup;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParquetTest {
    private static final EngineSetup USUAL = EngineSetup.MATRIX.getFirst();

    @TempDir
    private Path folder;

    private static String failure(RunResult result) {
        return result.failure().map(RunResult.Failure::describe).orElse("");
    }

    private String write(String settings, Table rows) {
        Flow flow = new Flow()
                .dummies("rows")
                .step(
                        "write",
                        "ParquetOutput",
                        settings + "<filename>" + folder.resolve("a") + "</filename><extension>parquet</extension>")
                .hops("rows", "write");
        return failure(USUAL.run(flow.plan(), RunOptions.defaults().replacing("rows", rows.source(700))));
    }

    private String read(String settings, Table seen) {
        Flow flow = new Flow().step("read", "ParquetInput", settings + "<file><name>" + folder + "</name></file>");
        return failure(USUAL.run(flow.plan(), RunOptions.defaults().tapping("read", Port.OUTPUT, seen)));
    }

    private static String column(String name, String type, String more) {
        return "<field><name>" + name + "</name><type>" + type + "</type>" + more + "</field>";
    }

    @Test
    void everyTypeComesBackUnderEveryPacking() throws IOException {
        List<String> lines = new ArrayList<>(
                List.of("i:Integer | s:String | n:Number | b:Boolean | big:BigNumber | at:Timestamp | bytes:Binary"));
        for (int row = 0; row < 3000; row++) {
            lines.add(
                    row % 7 == 0
                            ? "<null> | <empty>" + " | <null>".repeat(5)
                            : -row + " | é" + row % 50 + " | 0.1 | true | -" + row
                                    + ".0000000001 | 1969-12-31 23:59:59.999999 | 00ff");
        }
        Table rows = Table.of(lines);
        Files.createFile(folder.resolve("_SUCCESS"));
        for (String compression : List.of("NONE", "SNAPPY", "GZIP", "ZSTD")) {
            for (String more :
                    List.of("<enableDictionary>Y</enableDictionary>", "<parquetVersion>PARQUET_2</parquetVersion>")) {
                assertThat(write(
                                more + "<overrideOutput>Y</overrideOutput><dataPageSize>1</dataPageSize><compression>"
                                        + compression + "</compression>",
                                rows))
                        .isEmpty();
                Table seen = new Table();
                assertThat(read("", seen)).isEmpty();
                assertThat(seen.header()).isEqualTo(rows.header());
                assertThat(seen.lines()).isEqualTo(rows.lines());
            }
        }
    }

    @Test
    void columnsTakeKettlesTypesAndDefaults() {
        String columns = column("n", "7", "<path>price</path><precision>4</precision><scale>1</scale>")
                + column("n", "4", "")
                + column("i", "5", "<default>7</default>")
                + column("at", "16", "")
                + column("at", "11", "<path>day</path>");
        assertThat(write(
                        "<fields>" + columns + "</fields>",
                        Table.of(List.of(
                                "n:Number | i:Integer | at:Timestamp",
                                "1.26 | <null> | 1960-06-15 12:00:00.123456789"))))
                .isEmpty();
        Table seen = new Table();
        String fields = column("p", "BigNumber", "<path>price</path>")
                + column("n", "Number", "")
                + column("i", "String", "<format>000</format>")
                + column("at", "Timestamp", "")
                + column("day", "String", "<format>yyyy-MM</format>");
        assertThat(read("<fields>" + fields + "</fields>", seen)).isEmpty();
        assertThat(seen.lines()).containsExactly("1.3 | 1.26 | 007 | 1960-06-15T12:00:00.123456789 | 1960-06");
        assertThat(read("<fields>" + column("prize", "Number", "") + "</fields>", new Table()))
                .contains("no column 'prize'", "price");
    }

    @Test
    void listsAndMapsAreJsonText() throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType("""
                message m {
                  optional group tags (LIST) { repeated group list { optional binary element (STRING); } }
                  optional group home {
                    optional group days (MAP) { repeated group key_value {
                      required int32 key;
                      optional group value (LIST) { repeated int32 array (DATE); } } } }
                  repeated group items { required double price; repeated binary codes; }
                  required int32 id; }""");
        try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(
                        new LocalOutputFile(folder.resolve("a.parquet")))
                .withConf(new PlainParquetConfiguration())
                .withCodecFactory(new Codecs())
                .withType(schema)
                .build()) {
            Group full = new SimpleGroup(schema).append("id", 1);
            Group tags = full.addGroup("tags");
            tags.addGroup("list").append("element", "a\"b");
            tags.addGroup("list");
            Group days = full.addGroup("home").addGroup("days");
            days.addGroup("key_value")
                    .append("key", 7)
                    .addGroup("value")
                    .append("array", 0)
                    .append("array", 31);
            days.addGroup("key_value").append("key", 8);
            full.addGroup("items").append("price", 1.5).append("codes", "a").append("codes", "b");
            full.addGroup("items").append("price", Double.NaN);
            Group hollow = new SimpleGroup(schema).append("id", 2);
            hollow.addGroup("tags");
            hollow.addGroup("home").addGroup("days");
            for (Group row : List.of(full, hollow, new SimpleGroup(schema).append("id", 3), full)) {
                writer.write(row);
            }
        }
        String first = """
                ["a\\"b",null] | {"7":["1970-01-01","1970-02-01"],"8":null} | \
                [{"price":1.5,"codes":["YQ==","Yg=="]},{"price":"NaN","codes":[]}] | 1""";
        Table all = new Table();
        assertThat(read("", all)).isEmpty();
        assertThat(all.header()).containsExactly("tags:String", "home.days:String", "items:String", "id:Integer");
        assertThat(all.lines()).containsExactly(first, "[] | {} | [] | 2", "<null> | <null> | [] | 3", first);

        Table one = new Table();
        assertThat(read("<fields>" + column("home.days", "String", "") + "</fields>", one))
                .isEmpty();
        assertThat(one.lines()).hasSize(4).contains("{}", "<null>");
    }

    @Test
    void whatDoesNotFitIsRefusedAndNoFileIsLost() throws IOException {
        Table rows = Table.of(List.of("i:Integer", "1", "3000000000"));
        assertThat(write("<fields>" + column("i", "5", "") + "</fields>", rows))
                .contains("Row 2", "does not fit the type Int32");
        assertThat(read("", new Table())).contains("No file was found");
        assertThat(read("<ignore_empty_folder>Y</ignore_empty_folder>", new Table()))
                .isEmpty();
        Files.writeString(folder.resolve("a.parquet"), "These are not the bytes of a table.");
        assertThat(write("", rows)).contains("exists");
        assertThat(read("", new Table())).contains("a.parquet", "not a Parquet file");
    }
}
