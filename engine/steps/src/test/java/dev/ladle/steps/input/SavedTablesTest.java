package dev.ladle.steps.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.steps.Trial;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A step that is set up for one table reads it however people lay it out, as long as its header names the fields. */
class SavedTablesTest {
    private static final String FIELDS = """
            <header>Y</header><fields>
            <field><name>unit_name</name><type>String</type></field>
            <field><name>id</name><type>Integer</type></field>
            <field><name>note</name><type>String</type></field>
            <field><name>amount</name><type>Number</type></field>
            </fields>""";
    private static final List<String> HEADER = List.of("Unit name", "ID", "note", "amount", "Remarks");
    private static final List<String> TEXTS = List.of("Ann", "Bo, Jr.", "a;b", "say \"hi\"", "Zürich", "x\ty");

    @TempDir
    Path folder;

    /** The cells as they are saved, and the rows that they must give. */
    private record Saved(List<List<String>> cells, List<String> rows) {
        static Saved at(Random random) {
            List<Integer> order = new ArrayList<>(List.of(0, 1, 2, 3, 4).subList(0, 4 + random.nextInt(2)));
            if (random.nextBoolean()) {
                Collections.shuffle(order, random);
            }
            List<List<String>> cells = new ArrayList<>();
            for (int titles = random.nextInt(4); titles > 0; titles--) {
                cells.add(List.of(List.of("Sales"), List.of("From", "May"), List.<String>of())
                        .get(random.nextInt(3)));
            }
            cells.add(order.stream().map(HEADER::get).toList());
            List<String> rows = new ArrayList<>();
            for (int id = 1 + random.nextInt(40); id > 0; id--) {
                List<String> row = List.of(pick(random, TEXTS), "" + id, pick(random, TEXTS), id + ".25", "more");
                cells.add(order.stream().map(row::get).toList());
                if (random.nextInt(20) == 0) {
                    cells.add(List.of());
                }
                rows.add(String.join(" | ", row.subList(0, 4)));
            }
            return new Saved(cells, rows);
        }

        String asText(Random random) {
            String separator = pick(random, List.of(",", ";", "\t", "|", ", ", "; "));
            String lineEnd = pick(random, List.of("\n", "\r\n", "\r"));
            String enclosed = random.nextBoolean() ? ".*" : ".*[,;\t\"].*";
            return cells.stream()
                    .map(row -> row.stream()
                            .map(cell -> cell.matches(enclosed) ? '"' + cell.replace("\"", "\"\"") + '"' : cell)
                            .collect(Collectors.joining(separator)))
                    .map(line -> line.isEmpty() && random.nextBoolean() ? "  " : line)
                    .collect(Collectors.joining(
                            lineEnd, pick(random, List.of("", "\uFEFF")), pick(random, List.of("", lineEnd))));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "CsvInput, <filename>%s</filename><newline_possible>N</newline_possible>",
        "CsvInput, <filename>%s</filename><newline_possible>Y</newline_possible>",
        "TextFileInput, <file><name>%s</name></file>"
    })
    void asDelimitedText(String step, String source) throws IOException {
        Random random = new Random(6);
        Path file = folder.resolve("a.csv");
        String settings = source.formatted(file) + "<separator>,</separator><enclosure>\"</enclosure>" + FIELDS;
        for (int round = 0; round < 300; round++) {
            Saved saved = Saved.at(random);
            String text = saved.asText(random);
            Files.writeString(file, text);
            assertThat(new Trial(step, settings).on(2, 1 + random.nextInt(8)).rows())
                    .as(text)
                    .isEqualTo(saved.rows);
        }
    }

    @Test
    void asASheet() throws IOException {
        Random random = new Random(6);
        Path file = folder.resolve("a.xls");
        for (int round = 0; round < 100; round++) {
            Saved saved = Saved.at(random);
            write(file, saved.cells, random.nextInt(2), random.nextInt(2));
            assertThat(sheetInput(file, "").on(2, 1 + random.nextInt(8)).rows())
                    .as(saved.cells.toString())
                    .isEqualTo(saved.rows);
        }
    }

    @Test
    void aSheetWhoseHeaderShowsNothingIsReadAsSet() throws IOException {
        Path file = folder.resolve("a.xls");
        write(file, List.of(List.of("Sales"), List.of("a", "1"), List.of("b", "2"), List.of("c", "3")), 0, 0);
        assertThat(sheetInput(file, "<limit>2</limit>").rows())
                .containsExactly("a | 1 | <null> | <null>", "b | 2 | <null> | <null>");
    }

    @Test
    void aColumnThatASheetLacksIsNull() throws IOException {
        Path file = folder.resolve("a.xls");
        write(file, List.of(List.of("Unit name", "id", "amount"), List.of("a", "1", "0.5")), 0, 0);
        assertThat(sheetInput(file, "").rows()).containsExactly("a | 1 | <null> | 0.5");
    }

    @Test
    void aDateThatIsTypedAsIsoTextNeedsNoMask() throws IOException {
        Path file = folder.resolve("a.xls");
        write(file, List.of(List.of("2024-01-31"), List.of("2024-01-31 10:30"), List.of("2024-02-30")), 0, 0);
        Trial trial = new Trial("ExcelInput", """
                <file><name>%s</name></file><fields><field><name>day</name><type>Date</type></field></fields>
                """.formatted(file)).withErrorHop();
        assertThat(trial.rows()).containsExactly("2024-01-31T00:00", "2024-01-31T10:30");
        assertThat(trial.rejected()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"Grand total:, 3, a total", "Source: sales, '', a remark"})
    void whatStandsBelowATableIsPointedOut(String label, String number, String kind) throws IOException {
        List<List<String>> cells =
                List.of(HEADER, List.of("a", "3"), number.isEmpty() ? List.of(label) : List.of(label, number));
        Path book = folder.resolve("a.xls");
        write(book, cells, 0, 0);
        Path text = Files.write(
                folder.resolve("a.csv"),
                cells.stream().map(row -> String.join(",", row)).toList());
        for (Trial trial : List.of(
                sheetInput(book, ""),
                new Trial(
                        "TextFileInput", "<file><name>" + text + "</name></file><separator>,</separator>" + FIELDS))) {
            assertThat(trial.rows()).hasSize(2);
            assertThat(trial.log()).contains(" 3: the last row, '" + label + "', looks like " + kind);
        }
    }

    private static Trial sheetInput(Path file, String options) {
        return new Trial("ExcelInput", "<file><name>" + file + "</name></file>" + options + FIELDS);
    }

    private static void write(Path file, List<List<String>> cells, int top, int left) throws IOException {
        try (Workbook book = new HSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            Sheet sheet = book.createSheet();
            for (int index = 0; index < cells.size(); index++) {
                Row row = sheet.createRow(top + index);
                for (int column = 0; column < cells.get(index).size(); column++) {
                    row.createCell(left + column).setCellValue(cells.get(index).get(column));
                }
            }
            book.write(out);
        }
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
