package dev.ladle.steps.insight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer.Question;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.input.CsvInput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    void aSingleColumnIsDoubtedIfOtherSettingsFindATable() throws Exception {
        assertThat(doubt("Sales\nname;amount\nAnn;1,5\nBo;2\n"))
                .contains("If the file has more, try the separator ';' with 1 row above the table (under Options).");
        assertThat(doubt("name\nAnn\nBo\n")).isEmpty();
        assertThat(doubt("name,amount\nAnn,1\n")).isEmpty();
        assertThat(doubt("")).isEmpty();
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

    private static List<String> rows(Path file, Map<String, String> answers) throws Exception {
        return ProposedRows.rows(ProposedRows.propose(file, answers));
    }
}
