package dev.ladle.steps.input;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.KettleWording;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.DelimitedTable;
import dev.ladle.engine.text.Dialect;
import dev.ladle.engine.text.ExpectedHeader;
import dev.ladle.engine.text.HeaderSearch;
import dev.ladle.engine.text.OddRecords;
import dev.ladle.engine.text.RecordBlock;
import dev.ladle.engine.text.RecordReader;
import dev.ladle.engine.text.RowParser;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.files.RowNumber;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** A running CSV file input. Its own thread only cuts the files into blocks; any core parses them. */
final class CsvReading implements Operator.InOrder {
    private final CsvInput settings;
    private final StepContext context;
    private final Dialect dialect;
    private final Charset charset;
    private final Conversions conversions;
    private final Schema columns;
    private final Schema output;
    private final ExpectedHeader expected;
    private final Map<DelimitedTable, RowParser> parsers = new HashMap<>();
    private final boolean shares;

    /** Where the copies of a step note which of them reads a file that several were told of. */
    private record ReaderOf(String step, String file) {}

    CsvReading(CsvInput settings, StepContext context) {
        this.settings = settings;
        this.context = context;
        dialect = settings.dialect(context);
        charset = settings.charset(context);
        conversions = Conversions.of(context.variables());
        columns = settings.columns(context.variables());
        output = settings.output(context.variables());
        expected = new ExpectedHeader(columns, false);
        // A setting that cannot work fails here, before any row moves.
        parserOf(DelimitedTable.asSet(dialect, columns.size()));
        shares = settings.parallel() && context.copies() > 1;
    }

    @Override
    public void run(Input in, Output out) throws IOException {
        try {
            if (in.isConnected() && !settings.fileField().isEmpty()) {
                for (String name : namedFiles(in)) {
                    if (!shares || isFirstToAskFor(name)) {
                        read(name, false, out);
                    }
                }
            } else {
                read(context.expand(settings.file()), shares, out);
            }
        } catch (IOException | RuntimeException e) {
            // A bad value in a block that is still being parsed comes earlier in the file.
            out.flush();
            throw e;
        }
    }

    /** All names are awaited first, since an earlier step may still be writing the files. */
    private List<String> namedFiles(Input in) {
        List<String> names = new ArrayList<>();
        for (Batch rows : in) {
            int index = rows.schema().require(context.expand(settings.fileField()));
            RowErrors errors = new RowErrors();
            TextColumn text = (TextColumn)
                    conversions.formatter(rows.schema().field(index)).convert(rows.column(index), errors);
            for (int row = 0; row < rows.size(); row++) {
                names.add(text.string(row));
                if (names.getLast().isBlank()) {
                    errors.add(row, settings.fileField(), "the file name is empty");
                }
            }
            errors.throwFirst(rows);
        }
        return names;
    }

    private boolean isFirstToAskFor(String name) {
        return context.shared(
                                new ReaderOf(context.name(), name),
                                AtomicInteger.class,
                                () -> new AtomicInteger(context.copy()))
                        .get()
                == context.copy();
    }

    private void read(String name, boolean onlyShare, Output out) throws IOException {
        Location file = context.locate(context.expand(name));
        Optional<Path> divisible = file.path().filter(Files::isRegularFile);
        if (onlyShare && divisible.isEmpty() && context.copy() > 0) {
            return;
        }
        try (RecordReader reader = RecordReader.open(file, charset, dialect, context.batchSize())) {
            if (settings.addsToResult()) {
                context.addResultFile(file.url());
            }
            DelimitedTable table = passHeader(reader);
            if (onlyShare && divisible.isPresent()) {
                long part = Files.size(divisible.get()) / context.copies();
                boolean last = context.copy() == context.copies() - 1;
                reader.restrictTo(part * context.copy(), last ? Long.MAX_VALUE : part * (context.copy() + 1));
            }
            emitRecords(reader, table, name, 1, out);
            logEmptyLines(reader, file);
        }
    }

    /** Finds the parts of the file that tasks read, and says all that there is to say of the whole. */
    List<TablePart> cut(Location file, long bytes) throws IOException {
        try (RecordReader reader = RecordReader.open(file, charset, dialect, context.batchSize())) {
            if (settings.addsToResult()) {
                context.addResultFile(file.url());
            }
            List<TablePart> parts = TablePart.cut(reader, passHeader(reader), charset, bytes, context);
            logEmptyLines(reader, file);
            return parts;
        }
    }

    void read(Location file, TablePart part, Output out) throws IOException {
        try (RecordReader reader = RecordReader.open(file, charset, dialect, context.batchSize())) {
            part.confine(reader);
            expectFields(reader, part.table().cells());
            emitRecords(
                    reader,
                    part.table(),
                    context.expand(settings.file()),
                    part.stretch().firstRow(),
                    out);
        }
    }

    private void logEmptyLines(RecordReader reader, Location file) {
        if (reader.emptyLines() > 0) {
            context.log().basic("Empty lines skipped in " + file + ": " + reader.emptyLines());
        }
    }

    private DelimitedTable passHeader(RecordReader reader) throws IOException {
        reader.skip(settings.clutter().rowsAbove());
        RecordBlock first = settings.header() ? reader.next(1) : null;
        DelimitedTable table = DelimitedTable.asSet(dialect, columns.size());
        if (first != null) {
            context.counters().input().increment();
            table = new HeaderSearch(reader, dialect, expected, context.log()).from(first);
        }
        expectFields(reader, table.cells());
        return table;
    }

    private void expectFields(RecordReader reader, int fields) {
        if (settings.clutter().skipsEmptyRows()) {
            reader.skipEmptyRows();
        } else if (fields > 1) {
            reader.skipBlankLines();
        }
        if (settings.continuesLines() && !settings.parallel()) {
            reader.continueLinesUntil(fields);
        }
    }

    private void emitRecords(RecordReader reader, DelimitedTable table, String name, long firstRow, Output out)
            throws IOException {
        long rowNumber = firstRow;
        RowParser parser = parserOf(table);
        OddRecords odd = new OddRecords(table, context.log());
        for (RecordBlock next; (next = reader.next(context.batchSize())) != null; rowNumber += next.size()) {
            RecordBlock block = next;
            long first = rowNumber;
            context.checkpoint();
            odd.lookIn(block);
            context.counters().input().add(block.size());
            out.emitLater(emitter -> parse(parser, block, name, first, emitter));
        }
        odd.lookAtEnd();
    }

    private RowParser parserOf(DelimitedTable table) {
        return parsers.computeIfAbsent(
                table, _ -> new RowParser(table.splitter(), charset, columns, conversions, settings.lazy()));
    }

    private void parse(RowParser parser, RecordBlock block, String name, long firstRowNumber, Emitter out) {
        RowErrors errors = new RowErrors().coded("CSVINPUT001").wordedBy(KettleWording::ofCsvInput);
        List<Column> added = new ArrayList<>();
        if (settings.addsFileName()) {
            added.add(Column.repeat(ValueType.STRING, name, block.size()));
        }
        if (!settings.rowNumberField().isEmpty()) {
            added.add(RowNumber.from(firstRowNumber, block.size()));
        }
        Batch rows = parser.parse(block, errors).plus(output, added.toArray(new Column[0]));
        out.emit(rows, rows, errors);
    }
}
