package dev.ladle.steps.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.steps.Trial;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Excel steps on real workbooks, which the text cases cannot spell. */
class WorkbooksTest {
    private static final String REUSE = "<if_file_exists>reuse</if_file_exists>";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"a.xlsx,''", "a.xlsx,<autosizecolums>Y</autosizecolums>", "a.xlsx," + REUSE, "a.xls,''"})
    void eachWriterKeepsValuesInTheirColumns(String name, String options) throws IOException {
        write(
                name,
                options,
                "",
                "t:String | n:Integer | d:Date | b:Boolean",
                "=1+1 | <null> | 2020-01-31 10:00:01 | true",
                "<sp>a&<lf>_x0041_ | 1234567890123456789 | <null> | <null>",
                "<null> | -7 | 1900-02-01 | false");
        assertThat(cells(name, "Sheet1"))
                .containsExactly(
                        "0 [=1+1, null, 2020-01-31T10:00:01, true]",
                        "1 [ a&\n_x0041_, 1234567890123456789]",
                        "2 [null, -7.0, 1900-02-01T00:00, false]");
        try (Workbook book = load(name)) {
            assertThat(book.getSheetAt(0).getRow(0).getCell(0).getStringCellValue())
                    .isEqualTo("=1+1");
            assertThat(book.getSheetAt(0).getRow(1).getCell(0).getStringCellValue())
                    .isEqualTo(" a&\n_x0041_");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.xlsx", "a.xls"})
    void formulasLinksAndCommentsAreWrittenWhenAskedFor(String name) throws IOException {
        write(
                name,
                "",
                "<forceFormulaRecalculation>Y</forceFormulaRecalculation><fields><field><name>f</name><formula>Y</formula>"
                        + "<hyperlinkField>link</hyperlinkField><commentField>f</commentField></field></fields>",
                "f:String | link:String",
                "=1+1 | 'Sheet1'!A2",
                "A1*3 | <null>");
        assertThat(cells(name, "Sheet1")).containsExactly("0 [2.0]", "1 [6.0]");
        try (Workbook book = load(name)) {
            Sheet sheet = book.getSheetAt(0);
            assertThat(sheet.getRow(0).getCell(0).getHyperlink().getAddress()).isEqualTo("'Sheet1'!A2");
            assertThat(sheet.getRow(1).getCell(0).getCellComment().getString().getString())
                    .isEqualTo("A1*3");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.xlsx", "a.xls"})
    void aSheetIsPushedDownCopiedAndReplaced(String name) throws IOException {
        write(name, "", "", "t:String", "a", "b");
        write(
                name,
                REUSE,
                "<rowWritingMethod>push</rowWritingMethod><startingCell>A2</startingCell>",
                "t:String",
                "x",
                "y");
        write(
                name,
                REUSE + "<sheetname>Copy</sheetname>",
                "<template><sheet_enabled>Y</sheet_enabled><sheetname>Sheet1</sheetname></template>",
                "t:String",
                "z");
        write(name, REUSE + "<if_sheet_exists>new</if_sheet_exists>", "", "t:String", "new");
        assertThat(cells(name, "Copy")).containsExactly("0 [z]", "1 [x]", "2 [y]", "3 [b]");
        assertThat(cells(name, "Sheet1")).containsExactly("0 [new]");
    }

    @ParameterizedTest
    @CsvSource({"N,0 [t];1 [b];2 [x]", "Y,0 [a];1 [b];2 [t];3 [x]"})
    void excelOutputPutsItsHeaderOnTopOfATemplateOrBelowIt(String below, String expected) throws IOException {
        write("template.xls", "", "", "t:String", "a", "b");
        Trial trial =
                new Trial("ExcelOutput", """
                <header>Y</header><file><name>%s</name><sheetname>Sheet1</sheetname></file>
                <template><enabled>Y</enabled><append>%s</append><filename>%s</filename></template>
                """.formatted(folder.resolve("a.xls"), below, folder.resolve("template.xls")));
        assertThat(trial.input("t:String", "x").rows()).hasSize(1);
        assertThat(String.join(";", cells("a.xls", "Sheet1"))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"a.xlsx,''", "a.xlsx," + REUSE, "a.xls,''"})
    void eachWriterFitsColumnsAlike(String name, String options) throws IOException {
        write(
                name,
                "<autosizecolums>Y</autosizecolums>" + options,
                "<header>Y</header><startingCell>B1</startingCell>",
                "t:String | title:String | n:Integer | d:Date | long:String",
                "ééé | a | 1 | 2020-01-31 | <null>",
                "abcd | <null> | <null> | <null> | " + "x".repeat(100));
        try (Workbook book = load(name)) {
            assertThat(IntStream.rangeClosed(1, 5)
                            .map(column -> book.getSheetAt(0).getColumnWidth(column) / 256))
                    .containsExactly(6, 7, 14, 21, 80);
        }
    }

    @Test
    void filesAreSplitWithAHeaderInEach() throws IOException {
        write(
                "a",
                "<extention>xlsx</extention><splitevery>2</splitevery>",
                "<header>Y</header>",
                "t:String",
                "a",
                "b",
                "c");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a_0.xlsx", "a_1.xlsx");
        assertThat(cells("a_1.xlsx", "Sheet1")).containsExactly("0 [t]", "1 [c]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.xlsx", "a.xls"})
    void anErrorCellIsNullAndIsCounted(String name) {
        write(
                name,
                "",
                "<forceFormulaRecalculation>Y</forceFormulaRecalculation><fields><field><name>f</name><formula>Y</formula></field></fields>",
                "f:String",
                "1/0",
                "1/2");
        Trial read = new Trial(
                "ExcelInput",
                "<noempty>N</noempty><file><name>" + folder.resolve(name)
                        + "</name></file><fields><field><name>n</name><type>Number</type></field></fields>");
        assertThat(read.rows()).containsExactly("<null>", "0.5");
        assertThat(read.log()).contains(name + ": Cells that hold an error such as #N/A, and read as null: 1");
    }

    @Test
    void streamingKeepsValuesInTheirColumnsPastAnEmptyCell() {
        write(
                "a.xlsx",
                "<stream_data>Y</stream_data>",
                "",
                "x:String | y:String | z:String",
                "a | <null> | c",
                "d | e | f");
        Trial read = new Trial("ExcelInput", """
                <spreadsheet_type>SAX_POI</spreadsheet_type><file><name>%s</name></file>
                <fields><field><name>x</name></field><field><name>y</name></field><field><name>z</name></field></fields>
                """.formatted(folder.resolve("a.xlsx")));
        assertThat(read.rows()).containsExactly("a | <null> | c", "d | e | f");
    }

    @Test
    void aNumberIsReadAsADateByItsMask() {
        write("a.xlsx", "", "", "n:Integer", "20200131");
        Trial read = new Trial(
                "ExcelInput",
                "<file><name>" + folder.resolve("a.xlsx")
                        + "</name></file><fields><field><name>d</name><type>Date</type><format>yyyyMMdd</format></field></fields>");
        assertThat(read.rows().getLast()).startsWith("2020-01-31");
    }

    @Test
    void anOpenDocumentSheetRepeatsRowsAndCells() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.ods")))) {
            zip.putNextEntry(new ZipEntry("content.xml"));
            zip.write("""
                    <content><table name="Other"><table-row><table-cell><p>no</p></table-cell></table-row></table>
                    <table name="S"><table-row number-rows-repeated="2"><table-cell number-columns-repeated="2"/>
                    <table-cell value-type="string"><annotation><p>note</p></annotation><p>a<s c="2"/><span>b</span></p></table-cell>
                    <table-cell value-type="date" date-value="2020-01-31"><p>31.1.</p></table-cell>
                    <table-cell number-columns-repeated="16000"/></table-row>
                    <table-row number-rows-repeated="1048570"><table-cell/></table-row></table></content>
                    """.getBytes(UTF_8));
        }
        assertThat(cells("a.ods", "S"))
                .containsExactly("0 [null, null, a  b, 2020-01-31T00:00]", "1 [null, null, a  b, 2020-01-31T00:00]");
    }

    @Test
    void textsBeyondTheLimitComeBackFromDisk() throws Exception {
        Random random = new Random(6);
        List<String> texts = random.ints(2000, 0, 40)
                .mapToObj(length -> "ü".repeat(length) + random.nextInt())
                .toList();
        try (SharedStrings strings = new SharedStrings(new Memory(new MemoryBudget(5000)))) {
            for (String text : texts) {
                strings.add(text);
            }
            SharedStrings.Lookup lookup = strings.lookup();
            for (int number : IntStream.concat(IntStream.range(0, texts.size()), random.ints(3000, 0, texts.size()))
                    .toArray()) {
                assertThat(lookup.get(number)).isEqualTo(texts.get(number));
            }
        }
    }

    private void write(String name, String fileOptions, String options, String... input) {
        Trial trial = new Trial(
                "TypeExitExcelWriterStep",
                "<file><name>" + folder.resolve(name) + "</name>" + fileOptions + "</file>" + options);
        assertThat(trial.input(input).rows()).hasSize(input.length - 1);
    }

    private Workbook load(String name) throws IOException {
        try (InputStream content = Files.newInputStream(folder.resolve(name))) {
            return WorkbookFactory.create(content);
        }
    }

    private List<String> cells(String name, String sheet) throws IOException {
        List<String> rows = new ArrayList<>();
        try (Book book = Book.open(Location.of(folder.resolve(name)), "", MemoryBudget.OF_THIS_JVM)) {
            book.read(
                    sheet,
                    row -> rows.add(row.index() + " " + row.cells().toString().replaceAll("(, null)+]$", "]")));
        }
        return rows;
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.xlsx", "a.xls"})
    void excelOutputWritesAnEqualsSignAsText(String name) throws IOException {
        Trial trial = new Trial(
                "ExcelOutput", "<header>Y</header><file><name>%s</name></file>".formatted(folder.resolve(name)));
        assertThat(trial.input("=A2:String", "=1+1").rows()).hasSize(1);
        try (Workbook book = load(name)) {
            assertThat(book.getSheetAt(0))
                    .extracting(row -> row.getCell(0).getCellType() + " " + row.getCell(0))
                    .containsExactly("STRING =A2", "STRING =1+1");
        }
    }
}
