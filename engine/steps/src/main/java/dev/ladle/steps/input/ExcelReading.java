package dev.ladle.steps.input;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.ExpectedHeader;
import dev.ladle.engine.text.FieldColumns;
import dev.ladle.engine.text.Footers;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.files.NamedFile;
import dev.ladle.steps.files.Repeats;
import dev.ladle.steps.files.RowNumber;
import dev.ladle.steps.input.ExcelInput.Sheet;
import dev.ladle.steps.sheets.Book;
import dev.ladle.steps.sheets.CellConversion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A running Excel input. */
final class ExcelReading {
    private static final int MOST_BATCH_CELLS = 100_000;

    private final ExcelInput settings;
    private final StepContext context;
    private final Output out;
    private final Schema output;
    private final List<CellConversion> conversions = new ArrayList<>();
    private final Repeats repeats;
    private final ExpectedHeader expected;
    private long rowsOut;

    ExcelReading(ExcelInput settings, StepContext context, Output out) {
        this.settings = settings;
        this.context = context;
        this.out = out;
        output = settings.output(context.variables());
        for (ExcelInput.SheetField field : settings.fields()) {
            conversions.add(new CellConversion(
                    output.field(conversions.size()),
                    field.definition().trim(),
                    settings.strict(),
                    Conversions.of(context.variables())));
        }
        repeats = new Repeats(IntStream.range(0, conversions.size())
                .filter(i -> settings.fields().get(i).repeats()));
        expected = new ExpectedHeader(
                new Schema(output.fields().subList(0, conversions.size())),
                settings.errors().ignored());
    }

    void readAll(List<NamedFile> files) throws IOException {
        for (int i = 0; i < files.size() && !isFull(0); i++) {
            Location file = files.get(i).file();
            try (Book book = settings.openBook(file, context, context.memory().budget())) {
                if (settings.addsToResult()) {
                    context.addResultFile(file.url());
                }
                for (Sheet sheet : settings.sheetsIn(
                        book, context, name -> context.log().minimal(file + " has no sheet '" + name + "'."))) {
                    SheetReading reading = new SheetReading(file, sheet);
                    repeats.forget();
                    book.read(sheet.name(), reading::visit);
                    reading.finish();
                }
                Book.aboutErrors(book.errorCells())
                        .ifPresent(remark -> context.log().minimal(file + ": " + remark));
            }
        }
    }

    private boolean isFull(int pending) {
        return settings.limit() > 0 && rowsOut + pending >= settings.limit();
    }

    private final class SheetReading {
        private final Location file;
        private final Sheet sheet;
        private final List<ConstantColumn> facts;
        private final List<Book.Row> pending = new ArrayList<>();
        private @Nullable SheetHeader header;
        private FieldColumns places = expected.byPosition();
        private Book.@Nullable Row last;
        private int pendingCells;
        private int nextRow;

        SheetReading(Location file, Sheet sheet) throws IOException {
            this.file = file;
            this.sheet = sheet;
            facts = settings.facts().values(file);
            nextRow = sheet.startRow();
            header = settings.header() ? new SheetHeader(sheet, expected, this::place, context.log()) : null;
        }

        boolean visit(Book.Row row) throws IOException {
            if (row.index() < sheet.startRow()) {
                return !isFull(0);
            }
            if (header == null) {
                return read(row);
            }
            return header.needsMoreThan(row) || startTable(header);
        }

        void finish() throws IOException {
            if (header != null) {
                startTable(header);
            }
            flush();
            if (last != null) {
                Footers.pointOut(place(last), last.textsFrom(sheet.startColumn()), places.width(), context.log());
            }
        }

        private boolean startTable(SheetHeader search) throws IOException {
            header = null;
            SheetHeader.Table table = search.table();
            places = table.columns();
            nextRow = table.firstRow();
            for (Book.Row row : table.rowsSeen()) {
                if (!read(row)) {
                    return false;
                }
            }
            return !isFull(0);
        }

        private boolean read(Book.Row row) throws IOException {
            boolean goesOn = !isFull(0);
            boolean passesGaps = settings.skipsEmptyRows() && !settings.stopsAtEmptyRow();
            for (; goesOn && !passesGaps && nextRow < row.index(); nextRow++) {
                goesOn = take(new Book.Row(nextRow, List.of()));
            }
            nextRow = row.index() + 1;
            return goesOn && take(row);
        }

        private String place(Book.Row row) {
            return file + ", sheet '" + sheet.name() + "', row " + (row.index() + 1);
        }

        private boolean take(Book.Row row) throws IOException {
            boolean isEmpty = row.isEmpty();
            last = isEmpty ? last : row;
            if (!isEmpty || !settings.skipsEmptyRows()) {
                pending.add(row);
                pendingCells += row.cells().size();
            }
            if (pending.size() >= context.batchSize() || pendingCells > MOST_BATCH_CELLS || isFull(pending.size())) {
                flush();
            }
            return !isFull(0) && !(isEmpty && settings.stopsAtEmptyRow());
        }

        private void flush() throws IOException {
            context.checkpoint();
            List<Book.Row> rows = List.copyOf(pending);
            pending.clear();
            pendingCells = 0;
            context.counters().input().add(rows.size());
            RowErrors errors = new RowErrors().placedBy(row -> place(rows.get(row)));
            Batch converted = convert(rows, errors);
            if (settings.errors().ignored()) {
                List<Long> failed = errors.all().stream()
                        .map(error -> rows.get(error.row()).index() + 1L)
                        .toList();
                settings.errors()
                        .noteLines(file.name() + "_" + sheet.name().replaceAll("[/\\\\]", "_"), failed, context);
                emit(settings.errors().skipsRows() ? converted.take(errors.sound(rows.size())) : converted);
            } else {
                emit(converted.take(out.survivors(rows.size(), errors)));
                if (!errors.isEmpty()) {
                    out.reject(converted, errors);
                }
            }
        }

        private void emit(Batch rows) {
            int counter = output.size() - facts.size() - 1;
            out.emit(repeats.fill(
                    settings.rowNumberField().isEmpty()
                            ? rows
                            : rows.with(counter, RowNumber.from(rowsOut + 1, rows.size()))));
            rowsOut += rows.size();
        }

        private Batch convert(List<Book.Row> rows, RowErrors errors) {
            int size = rows.size();
            List<Column> columns = new ArrayList<>();
            for (CellConversion conversion : conversions) {
                int column = places.of(columns.size());
                columns.add(conversion.convert(
                        rows,
                        column == FieldColumns.MISSING ? Integer.MAX_VALUE : sheet.startColumn() + column,
                        errors));
            }
            if (!settings.fileField().isEmpty()) {
                columns.add(Column.repeat(ValueType.STRING, file.toString(), size));
            }
            if (!settings.sheetField().isEmpty()) {
                columns.add(Column.repeat(ValueType.STRING, sheet.name(), size));
            }
            if (!settings.sheetRowField().isEmpty()) {
                columns.add(LongColumn.of(
                        rows.stream().mapToLong(row -> row.index() + 1L).toArray()));
            }
            if (!settings.rowNumberField().isEmpty()) {
                // Only the rows that go on are numbered.
                columns.add(Column.repeat(ValueType.INTEGER, null, size));
            }
            columns.addAll(List.of(ConstantColumn.columns(facts, size)));
            return new Batch(output, size, columns.toArray(Column[]::new));
        }
    }
}
