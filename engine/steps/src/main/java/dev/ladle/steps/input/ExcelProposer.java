package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.sheets.Book;
import dev.ladle.steps.sheets.SheetSample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Proposes an Excel input for one sheet of a workbook. */
final class ExcelProposer implements Proposer {
    @Override
    public List<String> extensions() {
        return List.of("xlsx", "xlsm", "xls", "ods");
    }

    @Override
    public Proposal propose(String file, Environment environment, Map<String, String> answers) throws IOException {
        try (Book book = Book.open(environment.locate(environment.expand(file)), "", MemoryBudget.OF_THIS_JVM)) {
            List<String> sheets = book.sheets();
            Question sheet = Question.of("Sheet", sheets, firstWithTable(book, sheets), answers);
            SheetSample sample = SheetSample.of(book, sheet.answer());
            List<String> numbers = sample.rows().isEmpty()
                    ? List.of("1")
                    : sample.firstRows().stream()
                            .map(row -> Integer.toString(row + 1))
                            .toList();
            Question firstRow =
                    Question.of("First row of the table", numbers, Integer.toString(sample.likelyStart() + 1), answers);
            int start = Integer.parseInt(firstRow.answer()) - 1;
            Question header = Question.of(
                    "Header row", List.of("Yes", "No"), sample.looksLikeHeader(start) ? "Yes" : "No", answers);
            boolean hasHeader = header.answer().equals("Yes");
            int column = sample.firstColumn(start);
            List<ExcelInput.SheetField> fields = sample.fields(start, column, hasHeader).fields().stream()
                    .map(field -> new ExcelInput.SheetField(FieldDefinition.of(field), false))
                    .toList();
            ExcelInput settings = Form.of(ExcelInput.class)
                    .initialWith(
                            Map.of(
                                    "files",
                                    FileList.of(file),
                                    "sheets",
                                    List.of(new ExcelInput.Sheet(sheet.answer(), start, column)),
                                    "header",
                                    hasHeader,
                                    "fields",
                                    fields),
                            ExcelInput.class);
            return new Proposal(
                    settings,
                    List.of(sheet, firstRow, header),
                    fields.isEmpty() ? "The sheet is empty." : "",
                    sample.doubts(start, column, hasHeader));
        }
    }

    /** Passes over a cover sheet, which has a single row or column, if another has more. */
    private static String firstWithTable(Book book, List<String> sheets) throws IOException {
        List<String> filled = new ArrayList<>();
        for (String sheet : sheets) {
            SheetSample sample = SheetSample.of(book, sheet);
            if (sample.hasTable()) {
                return sheet;
            }
            if (!sample.rows().isEmpty()) {
                filled.add(sheet);
            }
        }
        return Stream.concat(filled.stream(), sheets.stream())
                .findFirst()
                .orElseThrow(() -> new LadleException("The workbook has no sheets."));
    }
}
