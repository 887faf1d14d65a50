package dev.ladle.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.cluster.Placement;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.parquet.ParquetSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The file inputs other than CSV give on {@code local[2]} what they give locally. */
class SplitFilesTest {
    private static final RunOptions OPTIONS =
            RunOptions.defaults().batchSize(50).variables(Variables.NONE.with(SparkRunner.PART_BYTES, "20000"));
    private static final String TEXT = """
            <separator>,</separator><enclosure>"</enclosure><header>Y</header><encoding>UTF-8</encoding>
            <include>Y</include><include_field>file</include_field><rownum>Y</rownum><rownum_field>n</rownum_field>
            <fields><field><name>id</name><type>Integer</type></field><field><name>customer</name><type>String</type></field>
            <field><name>city</name><type>String</type></field><field><name>price</name><type>Number</type></field>
            <field><name>note</name><type>String</type></field></fields>""";

    @TempDir
    Path folder;

    /** The folder {@code in} has a large file between small ones. */
    @BeforeEach
    void writeInputs() throws IOException {
        Path in = Files.createDirectory(folder.resolve("in"));
        for (String name : List.of("a", "b", "d", "c")) {
            Orders.write(folder, name.equals("c") ? 2000 : 30);
            Files.copy(folder.resolve("orders.csv"), in.resolve(name + ".csv"));
        }
    }

    private static Flow reading(String type, String name, String settings) {
        return new Flow().then("Read", type, "<file><name>" + name + "</name></file>" + settings);
    }

    private String place(Flow flow) {
        return Placement.of(flow.build(), Variables.NONE.with("user.dir", folder.toString()))
                .places()
                .get("Read")
                .describe();
    }

    private Outcome splitAlike(Flow flow) {
        assertThat(place(flow)).isEqualTo("split");
        return Outcome.same(flow.build(), folder, OPTIONS, "local[2]");
    }

    @Test
    void textFilesKeepTheirOrderNamesAndRowNumbers() {
        Outcome outcome =
                splitAlike(reading("TextFileInput", "in", TEXT + "<rownumByFile>Y</rownumByFile><noempty>N</noempty>"));

        assertThat(outcome.failure()).isEmpty();
        assertThat(outcome.counters()).anyMatch(line -> line.endsWith("d.csv"));
    }

    @Test
    void eachTaskReadsAFileAsItsHeaderLaysItOut() throws IOException {
        Files.writeString(
                folder.resolve("orders.csv"),
                "Orders\n\nnote; price; city; customer; id\n"
                        + "\"a;b\"; 1.5; \"Oslo; Norway\"; 7; 1\n  \n".repeat(3000));

        for (Flow flow : List.of(reading("TextFileInput", "orders.csv", TEXT), new Flow().orders(false))) {
            Outcome outcome = Outcome.same(flow.build(), folder, OPTIONS, "local[2]");
            assertThat(outcome.failure()).isEmpty();
            assertThat(outcome.rows()).contains("Oslo; Norway");
        }
    }

    @Test
    void aBadValueLateInATextFileIsNamedByItsLine() throws IOException {
        Files.writeString(folder.resolve("orders.csv"), "x1,1,Oslo,1,\n", StandardOpenOption.APPEND);

        assertThat(splitAlike(reading("OldTextFileInput", "orders.csv", TEXT)).failure())
                .contains("orders.csv, line 23");
    }

    @Test
    void whatRunsOnFromFileToFileOrCannotBeCutStaysOnTheDriver() {
        assertThat(place(reading("TextFileInput", "in", TEXT))).contains("depend on the files before");
        assertThat(place(reading("TextFileInput", "orders.csv", TEXT + "<footer>Y</footer>")))
                .contains("cannot be cut");
        assertThat(place(reading("JsonInput", "one.json", ""))).contains("cannot be cut");
        assertThat(place(reading("TextFileInput", "zip:in.zip!/a.csv", TEXT))).contains("plain files");
        assertThat(
                        place(
                                reading(
                                        "TextFileInput",
                                        "orders.csv",
                                        TEXT
                                                + "<error_ignored>Y</error_ignored><line_number_files_destination_directory>in</line_number_files_destination_directory>")))
                .contains("writes notes");
    }

    @Test
    void documentsAreSharedAsWholeFiles() throws IOException {
        Path documents = Files.createDirectory(folder.resolve("documents"));
        for (int number = 0; number < 12; number++) {
            Files.writeString(documents.resolve(number + ".json"), "[{\"a\": " + number + "}, {\"a\": -1}]");
        }
        String field = "<fields><field><name>a</name><path>$[*].a</path><type>Integer</type></field></fields>";

        assertThat(splitAlike(reading("JsonInput", "documents", field + "<addresultfile>Y</addresultfile>"))
                        .rows())
                .contains("11");
    }

    @Test
    @Tag("slow")
    void aTextFileThatIsNotUtf8AndOneOfFixedWidthsAreCut() {
        assertThat(splitAlike(reading("TextFileInput", "orders.csv", TEXT.replace("UTF-8", "ISO-8859-1")))
                        .rows())
                .contains("ZÃ¼rich");
        assertThat(splitAlike(new Flow().then("Read", "FixedInput", """
                <filename>orders.csv</filename><line_feed>Y</line_feed><header>Y</header>
                <fields><field><name>start</name><type>String</type><width>4</width></field></fields>""")).rows())
                .contains("1999");
    }

    @Test
    @Tag("slow")
    void parquetIsSharedByFileAndRowGroup() throws IOException {
        Orders.write(folder, 80_000);
        Path columns = Files.createDirectory(folder.resolve("columns"));
        Flow writing = new Flow()
                .orders(false)
                .then(
                        "Write",
                        "ParquetOutput",
                        "<filename>columns/first.parquet</filename><rowGroupSize>1</rowGroupSize><enableDictionary>N</enableDictionary>");
        assertThat(Plan.of(writing.build())
                        .start(RunOptions.defaults().variables(Variables.NONE.with("user.dir", folder.toString())))
                        .await()
                        .failure())
                .isEmpty();
        Path second = Files.copy(columns.resolve("first.parquet"), columns.resolve("second.parquet"));
        try (ParquetSource source = new ParquetSource(Location.of(second), List.of(), Conversions.of(Variables.NONE))) {
            assertThat(source.groupBytes()).hasSizeGreaterThan(2);
        }

        assertThat(splitAlike(reading("ParquetInput", "columns", "")).rows()).contains("80000");
    }
}
