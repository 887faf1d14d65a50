package dev.ladle.steps.documents;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects the values that a parser finds, row by row. Full batches are converted on other cores and put out. */
public final class DocumentRows extends RowValues {
    /** Ends the parser's work when the step has all the rows it wants. */
    static final class LimitReached extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Fills the rows of a run as {@link RecordRuns#read} says, and tells what else to do if they are taken. */
    @FunctionalInterface
    public interface RunReader {
        Optional<Runnable> read(RowValues rows) throws IOException;
    }

    private record Repeated(byte[] text, boolean literal) {}

    private final Documents documents;
    private final String errorCode;
    private final Output out;
    private final DocumentParser parser;
    private final Schema output;
    private final int[] kept;
    private final int[] repeating;
    private final List<Converter> ofLiterals = new ArrayList<>();
    private final List<Converter> ofTexts = new ArrayList<>();
    private final @Nullable Repeated[] previous;

    private volatile RowValues lastTaken = new RunRows(this);
    private int[] sourceRows = new int[16];
    private Batch source = new Batch(Schema.EMPTY, 0);
    private int sourceRow;
    private int documentStart;
    private @Nullable Location file;
    private List<ConstantColumn> facts;
    private long putOut;
    private long putOutBeforeFile;
    private boolean emitting;
    private boolean dropping;

    DocumentRows(
            Documents documents, DocumentParser parser, Schema input, StepContext context, String errorCode, Output out)
            throws IOException {
        Schema output = documents.output(input, context.variables());
        int[] kept = documents.kept(input);
        super(
                IntStream.range(kept.length, kept.length + documents.fields().size())
                        .mapToObj(output::field)
                        .toList(),
                context);
        this.output = output;
        this.kept = kept;
        this.documents = documents;
        this.errorCode = errorCode;
        this.out = out;
        this.parser = parser;
        facts = documents.facts().values(null);
        List<PathField> fields = documents.fields();
        repeating = IntStream.range(0, fields.size())
                .filter(i -> fields.get(i).repeats())
                .toArray();
        previous = new Repeated[fields.size()];
        Conversions conversions = Conversions.of(context.variables());
        for (int i = 0; i < fields.size(); i++) {
            ofTexts.add(parser.converter(conversions, output.field(kept.length + i)));
            ofLiterals.add(conversions.in(Locale.US).parser(literalField(i)));
        }
    }

    @Override
    public void endRow() {
        if (dropping) {
            context.checkpoint();
            Arrays.stream(cells).forEach(Cells::forget);
            clearRow();
            return;
        }
        for (int field : repeating) {
            repeat(field);
        }
        advance(1);
        clearRow();
        if (putOut + size == documents.options().limit()) {
            flush();
            throw new LimitReached();
        }
        // A document in a field is in memory anyway, so its rows wait until it has proved sound.
        if (documents.origin() != Documents.Origin.TEXT_IN_FIELD && isFull()) {
            flush();
        }
    }

    /** Tells of a document that may have another shape than the paths expect. Those in a field often hold nothing. */
    public void noteNoValues() {
        if (file != null) {
            context.log().minimal(file + ": none of the paths finds a value.");
        }
    }

    /** Has a run of records read into rows of its own, on any thread. Taking them adds them to these. */
    public Optional<RecordRuns.Taking> readApart(RunReader reader) throws IOException {
        RunRows found = new RunRows(lastTaken);
        try (var _ = found.tree()) {
            return reader.read(found).map(whenTaken -> () -> {
                context.checkpoint();
                whenTaken.run();
                addAll(found);
                lastTaken = found;
                return true;
            });
        }
    }

    /** Adds rows that were read on another core, just as if each had been filled and ended here. */
    private void addAll(RowValues found) {
        for (int from = 0, count; from < found.size; from += count) {
            boolean eachMatters = repeating.length > 0 || bytes() + found.bytes() > MOST_BATCH_BYTES;
            count = eachMatters ? 1 : Math.min(found.size - from, rowsToNextFlush());
            for (int field = 0; field < cells.length; field++) {
                cells[field].setAll(size, found.cells[field], from, count);
            }
            advance(count - 1);
            endRow();
        }
    }

    /** The incoming rows that the next documents belong to. */
    void from(Batch rows) {
        source = rows;
    }

    void startDocument(int row) {
        sourceRow = row;
        documentStart = size;
    }

    void inFile(Location read) throws IOException {
        file = read;
        facts = documents.facts().values(read);
        putOutBeforeFile = putOut;
    }

    void endDocument() throws IOException {
        tree().clear();
        dropping = false;
        if (documents.origin() != Documents.Origin.TEXT_IN_FIELD || isFull()) {
            flush();
        }
        if (file != null) {
            file = null;
            facts = documents.facts().values(null);
        }
    }

    /** Takes no more rows of this document, which has failed. */
    void dropTheRest() {
        size = documentStart;
        clearRow();
        dropping = true;
    }

    /** Drops the rows of the document that have not been put out, and rejects the row that it came from. */
    void rejectDocument(String message) {
        size = documentStart;
        clearRow();
        flush();
        RowErrors errors = new RowErrors().coded(errorCode);
        if (file != null) {
            String place = file.toString();
            errors.placedBy(_ -> place);
        }
        errors.add(0, documents.origin() == Documents.Origin.FILES ? "" : documents.field(), message);
        Batch row = source.slice(sourceRow, sourceRow + 1);
        out.reject(parser.rejectsOutputRows() ? withNoValues(row) : row, errors);
    }

    /** Whether a failure came from putting rows out, and so is no fault of the document. */
    boolean isEmitting() {
        return emitting;
    }

    void flush() {
        if (size == 0) {
            return;
        }
        Cells[] full = cells;
        Batch sources = source.take(sourceRows, size);
        List<Column> added = addedColumns();
        RowErrors errors = parser.newErrors().coded(errorCode).placedBy(places());
        cells = newCells();
        context.counters().input().add(size);
        putOut += size;
        size = 0;
        documentStart = 0;
        clearRow();
        emitting = true;
        out.emitLater(emitter -> {
            Batch rows = convert(sources, full, added, errors);
            emitter.emit(
                    parser.rejectsOutputRows() && !errors.isEmpty() ? upToFailures(rows, errors) : sources,
                    rows,
                    errors);
        });
        emitting = false;
    }

    private Batch withNoValues(Batch row) {
        Column[] columns = new Column[output.size()];
        Arrays.setAll(
                columns,
                i -> i < kept.length
                        ? row.stored(kept[i])
                        : Column.repeat(output.field(i).type(), null, 1));
        return new Batch(output, 1, columns);
    }

    private Batch upToFailures(Batch rows, RowErrors errors) {
        int[] shown = IntStream.range(0, rows.size()).toArray();
        Batch cut = rows;
        for (int i = kept.length; i < output.size(); i++) {
            for (var error : errors.all()) {
                if (error.field().equals(output.field(i).name())) {
                    shown[error.row()] = -1;
                }
            }
            cut = cut.with(i, rows.column(i).take(shown, shown.length));
        }
        return cut;
    }

    private IntFunction<String> places() {
        if (file != null) {
            String name = file.toString();
            long first = putOut - putOutBeforeFile + 1;
            return row -> name + ", record " + (first + row);
        }
        long first = source.position() + 1;
        int[] rows = Arrays.copyOf(sourceRows, size);
        return row -> "Row " + (first + rows[row]);
    }

    private List<Column> addedColumns() {
        List<Column> added = new ArrayList<>();
        if (documents.options().addsFileName()) {
            added.add(Column.repeat(ValueType.STRING, file == null ? null : file.toString(), size));
        }
        if (documents.options().addsRowNumber()) {
            long[] numbers = new long[size];
            Arrays.setAll(numbers, row -> putOut + row + 1);
            added.add(new LongColumn(numbers, null, size));
        }
        added.addAll(List.of(ConstantColumn.columns(facts, size)));
        return added;
    }

    private Batch convert(Batch sources, Cells[] texts, List<Column> added, RowErrors errors) {
        List<Column> columns = new ArrayList<>();
        for (int index : kept) {
            columns.add(sources.stored(index));
        }
        for (int i = 0; i < texts.length; i++) {
            columns.add(texts[i].convert(sources.size(), type(i), ofLiterals.get(i), ofTexts.get(i), errors));
        }
        columns.addAll(added);
        return new Batch(output, sources.size(), columns.toArray(Column[]::new));
    }

    private void repeat(int field) {
        Cells column = cells[field];
        Repeated before = previous[field];
        if (!column.isNull(size) && (type(field) == ValueType.STRING || !column.isEmpty(size))) {
            previous[field] = new Repeated(column.copyOf(size), column.isLiteral(size));
        } else if (before != null) {
            column.set(size, before.text(), before.literal());
        }
    }

    private void advance(int rows) {
        if (size + rows > sourceRows.length) {
            sourceRows = Arrays.copyOf(sourceRows, 2 * (size + rows));
        }
        Arrays.fill(sourceRows, size, size + rows, sourceRow);
        size += rows;
    }

    private int rowsToNextFlush() {
        long limit = documents.options().limit();
        return (int) Math.min(context.batchSize(), limit > 0 ? limit - putOut : Long.MAX_VALUE) - size;
    }

    private boolean isFull() {
        return size >= context.batchSize() || bytes() > MOST_BATCH_BYTES;
    }
}
