package dev.ladle.steps.insight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer.Question;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.input.CsvInput;
import dev.ladle.steps.input.XmlInput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProposersTest {
    private static final List<String> TABLE = List.of("[name:String, amount:Number]", "[Ann, 1.5]", "[Bo, b, 22.25]");

    @TempDir
    Path folder;

    @Test
    void theSameTableIsFoundHoweverItWasSaved() throws Exception {
        for (String text : List.of(
                "name,amount\nAnn,1.5\n\"Bo, b\",22.25\n",
                "\uFEFFname;amount\r\nAnn;1,5\r\nBo, b;22,25\r\n",
                "Sales, by name\n\nname\tamount\nAnn\t1.5\nBo, b\t22.25",
                "name, amount\nAnn,1.5E+00\n   \n\"Bo, b\", 2225e-02\n",
                "name,amount\nAnn,1.5\n,\n\"Bo, b\",22.25\n,\n",
                "name,amount,\nAnn,1.5,\n\"Bo, b\",22.25,\n",
                "Sales;\n;\nname;amount\n'Ann';1.5\n'Bo, b';22.25")) {
            assertThat(rows(Files.writeString(folder.resolve("a.csv"), text), Map.of()))
                    .as(text)
                    .isEqualTo(TABLE);
        }
        Path wide = Files.writeString(
                folder.resolve("a.txt"), "\uFEFFname|amount\nAnn|1.5\nBo, b|22.25", StandardCharsets.UTF_16LE);
        assertThat(rows(wide, Map.of())).isEqualTo(TABLE);
    }

    @Test
    void aSpaceAfterEachSeparatorIsNoPartOfTheValues() throws Exception {
        assertThat(rows(Files.writeString(folder.resolve("a.csv"), "id, name\n1, Ann\n2, Bo\n"), Map.of()))
                .containsExactly("[id:Integer, name:String]", "[1, Ann]", "[2, Bo]");
        assertThat(rows(Files.writeString(folder.resolve("a.csv"), "id, name\n1, Ann\n2, \"Bo, b\"\n"), Map.of()))
                .containsExactly("[id:Integer, name:String]", "[1, Ann]", "[2, Bo, b]");
    }

    @Test
    void aRowThatIsTooLongIsRemarkedOn() throws Exception {
        Path file = Files.writeString(folder.resolve("a.csv"), "id,name\n1,Ann\n2,Bo, Jr.\n3,Cy\n");
        assertThat(ProposedRows.propose(file, Map.of()).remarks())
                .singleElement()
                .asString()
                .contains("'2,Bo, Jr.' has more values");
    }

    @Test
    void rowsOfOnlySeparatorsCanBeKept() throws Exception {
        Path file = Files.writeString(folder.resolve("a.csv"), "id,name\n1,Ann\n,\n");
        assertThat(rows(file, Map.of("Rows of only separators", "Keep"))).endsWith("[1, Ann]", "[null, null]");
    }

    @Test
    void jsonMayHoldNumbersThatAreNotFinite() throws Exception {
        assertThat(rows(Files.writeString(folder.resolve("a.json"), "[{\"n\": NaN}, {\"n\": -Infinity}]"), Map.of()))
                .containsExactly("[n:Number]", "[NaN]", "[-Infinity]");
    }

    @Test
    void aSingleColumnIsDoubtedIfOtherSettingsFindATable() throws Exception {
        assertThat(doubt("Sales\nname;amount\nAnn;1,5\nBo;2\n"))
                .contains("If the file has more, try the separator ';' with 1 row above the table.");
        assertThat(doubt("name\nAnn\nBo\n")).isEmpty();
        assertThat(doubt("name,amount\nAnn,1\n")).isEmpty();
    }

    @Test
    void theValueThatMakesAColumnAStringIsNamedWithItsLine() throws Exception {
        String text = "name,amount\nAnn,1\n\n\"B\no\",2\nCy,n/a\n";
        String why = "'amount' is a String because of 'n/a' on line 6; its other values are numbers.";
        assertThat(doubt(text)).contains(why);
        assertThat(ProposedRows.propose(folder.resolve("a.csv"), Map.of()).remarks())
                .containsExactly(why);
        assertThat(doubt("id,day\n1,soon\n2,2024-01-31\n3,2024-02-30\n4,2024-03-01\n"))
                .contains("'day' is a String because of 'soon' on line 2 and 1 more; its other values are dates.");
        assertThat(doubt("id,day\n1,01/02/2024\n"))
                .contains("'day' is a String because '01/02/2024' can be read in more than one way.");
        for (String amount : List.of("12.50%", "1 200 €", "7%", "１２．５")) {
            assertThat(doubt("id,amount\n1," + amount + "\n"))
                    .contains("'amount' is a String because '" + amount + "' is not written as a plain number.");
        }
        assertThat(doubt("id,name\n1,Ann\n2,Bo\n3,7\n")).isEmpty();
    }

    private Optional<String> doubt(String text) throws Exception {
        Path file = Files.writeString(folder.resolve("a.csv"), text);
        return Form.of(CsvInput.class)
                .initialWith(Map.of("file", file.toString()), CsvInput.class)
                .doubt(Environment.of(Transformation.empty("doubt"), Variables.NONE));
    }

    @Test
    void aTableIsFoundUnderTheTitleOfASheet() throws Exception {
        Path file = folder.resolve("a.xlsx");
        try (var book = new XSSFWorkbook();
                var out = Files.newOutputStream(file)) {
            book.createSheet("Empty");
            book.createSheet("Cover").createRow(0).createCell(0).setCellValue("Exported on Monday");
            var sheet = book.createSheet("Sales");
            sheet.createRow(0).createCell(1).setCellValue("Sales by name");
            sheet.createRow(2).createCell(1).setCellValue("name");
            sheet.getRow(2).createCell(2).setCellValue("amount");
            sheet.createRow(3).createCell(1).setCellValue("Ann");
            sheet.getRow(3).createCell(2).setCellValue(1.5);
            book.write(out);
        }
        assertThat(rows(file, Map.of())).containsExactly("[name:String, amount:Number]", "[Ann, 1.5]");
    }

    @Test
    void theCellThatMakesAColumnAStringIsNamedWithItsRow() throws Exception {
        Path file = folder.resolve("a.xlsx");
        try (var book = new XSSFWorkbook();
                var out = Files.newOutputStream(file)) {
            var sheet = book.createSheet();
            sheet.createRow(0).createCell(0).setCellValue("amount");
            sheet.createRow(1).createCell(0).setCellValue(1);
            sheet.createRow(2).createCell(0).setCellValue("n/a");
            sheet.createRow(3).createCell(0).setCellValue(3);
            book.write(out);
        }
        assertThat(((Discovering) ProposedRows.propose(file, Map.of()).settings())
                        .doubt(Environment.of(Transformation.empty("doubt"), Variables.NONE)))
                .contains("'amount' is a String because of 'n/a' in row 3; most of its cells are Numbers.");
    }

    @Test
    void numbersAndDatesThatASheetHoldsAsTextGetTheirTypesAndErrorCellsAreCounted() throws Exception {
        Path file = folder.resolve("a.xlsx");
        try (var book = new XSSFWorkbook();
                var out = Files.newOutputStream(file)) {
            var sheet = book.createSheet();
            for (String line : List.of("zip|amount|day|due", "0150|1.234,5|31.01.2024|01/02/2024", "8001|7||")) {
                var row = sheet.createRow(sheet.getPhysicalNumberOfRows());
                for (String text : line.split("\\|", -1)) {
                    row.createCell(row.getPhysicalNumberOfCells()).setCellValue(text);
                }
            }
            sheet.getRow(2).getCell(2).setCellErrorValue(FormulaError.NA);
            book.write(out);
        }
        assertThat(rows(file, Map.of()))
                .satisfiesExactly(
                        fields -> assertThat(fields).isEqualTo("[zip:String, amount:Number, day:Date, due:String]"),
                        first -> assertThat(first)
                                .startsWith("[0150, 1234.5, 2024-01-3")
                                .endsWith(", 01/02/2024]"),
                        second -> assertThat(second).startsWith("[8001, 7.0, null, "));
        assertThat(ProposedRows.propose(file, Map.of()).remarks())
                .contains(
                        "'due' is a String because '01/02/2024' can be read in more than one way.",
                        "Cells that hold an error such as #N/A, and read as null: 1");
    }

    @Test
    void brokenJsonIsRefusedWithItsFileAndPlace() {
        assertThatThrownBy(() -> rows(Files.writeString(folder.resolve("a.json"), "```json\n[]"), Map.of()))
                .isInstanceOf(LadleException.class)
                .hasMessageContaining("a.json: not valid JSON at line 1");
    }

    @Test
    void aFirstRowWithNumbersIsData() throws Exception {
        assertThat(rows(Files.writeString(folder.resolve("a.csv"), "Ann,1\nBo,2\n"), Map.of()))
                .containsExactly("[Field_000:String, Field_001:Integer]", "[Ann, 1]", "[Bo, 2]");
    }

    @Test
    void whatCanBeReadInTwoWaysIsAsked() throws Exception {
        Path file = Files.writeString(folder.resolve("a.csv"), "day;amount;id\n01/02/2024;1.234;7\n");
        assertThat(ProposedRows.propose(file, Map.of()).questions())
                .filteredOn(Question::isOpen)
                .extracting(Question::topic)
                .containsExactly("day (01/02/2024)", "amount (1.234)");
        assertThat(rows(file, Map.of("day (01/02/2024)", "Keep as text", "amount (1.234)", "Decimal comma: 1.234,5")))
                .containsExactly("[day:String, amount:Integer, id:Integer]", "[01/02/2024, 1234, 7]");
    }

    @Test
    void anotherEncodingIsTheUsersChoice() throws Exception {
        Path file = Files.writeString(folder.resolve("a.csv"), "größe,n\nü,1\n", StandardCharsets.ISO_8859_1);
        assertThat(ProposedRows.propose(file, Map.of()).obstacle())
                .get()
                .asString()
                .contains("not valid UTF-8");
        assertThat(rows(file, Map.of("Encoding", "windows-1252")))
                .containsExactly("[größe:String, n:Integer]", "[ü, 1]");
    }

    @Test
    void jsonGetsAFieldForEachMemberOfItsRecords() throws Exception {
        Path file = Files.writeString(folder.resolve("a.json"), """
                {"sales": [{"name": "Ann", "amount": 1.5}, {"name": "Bo, b", "amount": 22.25}]}""");
        assertThat(rows(file, Map.of())).isEqualTo(TABLE);
    }

    @Test
    void xmlGetsARowForEachRecordWithItsTypesAndMasks() throws Exception {
        Path file = xml("""
        <shop xmlns="urn:shop" xmlns:g="urn:geo"><about><title>Sales</title></about>
          <sale id="1"><name>Ann &amp; Bo</name><paid unit="EUR"> 1,5 </paid><g:home><g:zip>0150</g:zip></g:home><id>true</id></sale>
          <sale id="2"><name><![CDATA[<Cy>]]></name><paid unit="NOK">22,25</paid><day>31.01.2024</day></sale>
        </shop>""");
        assertThat(rows(file, Map.of()))
                .satisfiesExactly(
                        fields -> assertThat(fields)
                                .isEqualTo(
                                        "[id:Integer, name:String, paid:Number, paid_unit:String, home_zip:String, id_1:Boolean, day:Date]"),
                        first -> assertThat(first).isEqualTo("[1, Ann & Bo, 1.5, EUR, 0150, true, null]"),
                        second -> assertThat(second).startsWith("[2, <Cy>, 22.25, NOK, , null, 2024-01-3"));
    }

    @Test
    void anInnerLoopPathBringsTheValuesOfItsParents() throws Exception {
        Path file = xml("""
        <orders><order no="7"><buyer>Ann</buyer><items><item n="1">Tea</item><item n="2">Jam</item></items></order>
        <order no="8"><buyer>Bo</buyer><items><item n="3">Oil</item></items></order></orders>""");
        assertThat(rows(file, Map.of())).containsExactly("[no:Integer, buyer:String]", "[7, Ann]", "[8, Bo]");
        assertThat(ProposedRows.propose(file, Map.of()).remarks())
                .singleElement()
                .asString()
                .contains("several /orders/order/items/item");
        assertThat(rows(file, Map.of("Loop path", "/orders/order/items/item")))
                .containsExactly(
                        "[item:String, n:Integer, order_no:Integer, order_buyer:String]",
                        "[Tea, 1, 7, Ann]",
                        "[Jam, 2, 7, Ann]",
                        "[Oil, 3, 8, Bo]");
        for (String loop : List.of("//order", "orders/*[@no='7']")) {
            assertThat(discover(file, loop)).containsExactly("no", "buyer");
        }
        assertThatThrownBy(() -> discover(file, "/order")).hasMessageContaining("Try the loop path /orders/order.");
    }

    @Test
    void aSingleRecordIsFoundAndOnlyTheStartOfALargeFileIsRead() throws Exception {
        assertThat(rows(xml("<all><one><a>1</a><b/></one></all>"), Map.of()))
                .containsExactly("[a:Integer, b:String]", "[1, ]");
        assertThat(discover(xml("<all>" + "<n>1</n>".repeat(250_000) + "<<"), ""))
                .containsExactly("n");
    }

    @Test
    void whatIsNoXmlIsRefusedWithItsPlace() {
        for (String text : List.of("", "name,amount", "<a>\n<b></a>", "<a>".repeat(5000))) {
            assertThatThrownBy(() -> rows(xml(text), Map.of())).hasMessageContaining("a.xml cannot be read as XML");
        }
        assertThatThrownBy(() -> rows(xml("<a>\n<b></a>"), Map.of())).hasMessageContaining("line 2");
    }

    private Path xml(String text) throws Exception {
        return Files.writeString(folder.resolve("a.xml"), text);
    }

    private static List<String> discover(Path file, String loop) throws Exception {
        return Form.of(XmlInput.class)
                .initialWith(Map.of("files", FileList.of(file.toString()), "loopPath", loop), XmlInput.class)
                .discover(Environment.of(Transformation.empty("fields"), Variables.NONE))
                .names();
    }

    private static List<String> rows(Path file, Map<String, String> answers) throws Exception {
        return ProposedRows.rows(ProposedRows.propose(file, answers));
    }
}
