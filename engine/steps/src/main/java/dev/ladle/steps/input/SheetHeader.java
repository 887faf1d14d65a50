package dev.ladle.steps.input;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.text.ExpectedHeader;
import dev.ladle.engine.text.FieldColumns;
import dev.ladle.engine.text.TableShape;
import dev.ladle.steps.sheets.Book;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Takes a sheet's rows from its start row until it is clear which of them is the header. */
final class SheetHeader {
    private final ExcelInput.Sheet sheet;
    private final ExpectedHeader expected;
    private final Function<Book.Row, String> places;
    private final Log log;
    private final List<Book.Row> seen = new ArrayList<>();

    /** Where the rows of a table start, and those of them that were taken in the search. */
    record Table(FieldColumns columns, int firstRow, List<Book.Row> rowsSeen) {}

    SheetHeader(ExcelInput.Sheet sheet, ExpectedHeader expected, Function<Book.Row, String> places, Log log) {
        this.sheet = sheet;
        this.expected = expected;
        this.places = places;
        this.log = log;
    }

    boolean needsMoreThan(Book.Row row) {
        seen.add(row);
        return seen.size() <= TableShape.MOST_ROWS_ABOVE && expected.mayBeTitle(cells(row));
    }

    Table table() {
        Book.Row header = seen.isEmpty() || seen.getFirst().index() > sheet.startRow()
                ? new Book.Row(sheet.startRow(), List.of())
                : seen.getFirst();
        Book.Row last = seen.isEmpty() ? header : seen.getLast();
        if (last.index() > header.index()
                && !expected.isIn(cells(header))
                && expected.isIn(cells(last))
                && expected.skipsTo(places.apply(last), log)) {
            header = last;
        }
        int firstRow = header.index() + 1;
        return new Table(
                header.isEmpty() ? expected.byPosition() : expected.columns(places.apply(header), cells(header), log),
                firstRow,
                seen.stream().filter(row -> row.index() >= firstRow).toList());
    }

    private List<String> cells(Book.Row row) {
        return row.textsFrom(sheet.startColumn());
    }
}
