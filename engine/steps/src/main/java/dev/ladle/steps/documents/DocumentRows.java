package dev.ladle.steps.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.memory.Unspillable;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects the values that a parser finds, row by row. Full batches are converted on other cores and put out. */
public final class DocumentRows {
    private static final int MOST_BATCH_BYTES = 4 << 20;
    private static final int MOST_PLAIN_DIGITS = 1000;
    private static final String INSTANT_MASK = "yyyy-MM-dd HH:mm:ss.SSS";

    /** Ends the parser's work when the step has all the rows it wants. */
    static final class LimitReached extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private record Repeated(byte[] text, boolean literal) {}

    private final Documents documents;
    private final StepContext context;
    private final String errorCode;
    private final Output out;
    private final DocumentParser parser;
    private final Unspillable tree;
    private final Schema output;
    private final int[] kept;
    private final ValueType[] types;
    private final int[] repeating;
    private final List<Converter> ofLiterals = new ArrayList<>();
    private final List<Converter> ofTexts = new ArrayList<>();
    private final @Nullable Repeated[] previous;

    private Cells[] cells;
    private int[] sourceRows = new int[16];
    private int size;
    private Batch source = new Batch(Schema.EMPTY, 0);
    private int sourceRow;
    private int documentStart;
    private @Nullable Location file;
    private List<ConstantColumn> facts;
    private long putOut;
    private long putOutBeforeFile;
    private boolean emitting;

    DocumentRows(
            Documents documents, DocumentParser parser, Schema input, StepContext context, String errorCode, Output out)
            throws IOException {
        this.documents = documents;
        this.context = context;
        this.errorCode = errorCode;
        this.out = out;
        this.parser = parser;
        tree = new Unspillable(
                context.memory(), "What the paths need of the document", "Use plain paths, split the document");
        output = documents.output(input, context.variables());
        kept = documents.kept(input);
        facts = documents.facts().values(null);
        List<PathField> fields = documents.fields();
        repeating = IntStream.range(0, fields.size())
                .filter(i -> fields.get(i).repeats())
                .toArray();
        previous = new Repeated[fields.size()];
        types = new ValueType[fields.size()];
        cells = new Cells[fields.size()];
        Conversions conversions = Conversions.of(context.variables());
        for (int i = 0; i < types.length; i++) {
            Field field = output.field(kept.length + i);
            types[i] = field.type();
            cells[i] = new Cells(16, 64);
            ofTexts.add(parser.converter(conversions, field));
            ofLiterals.add(conversions.in(Locale.US).parser(literalField(i)));
        }
        clearRow();
    }

    /** The account for what the parser holds of a document. */
    public Unspillable tree() {
        return tree;
    }

    public ValueType type(int field) {
        return types[field];
    }

    /** Whether the field of the row being filled is not null. */
    public boolean isSet(int field) {
        return !cells[field].isNull(size);
    }

    /** Text is converted by the field's mask. */
    public void setText(int field, @Nullable String text) {
        if (text == null) {
            cells[field].clear(size);
        } else {
            cells[field].set(size, text.getBytes(UTF_8), false);
        }
    }

    /** As {@link #setText}; or if {@code isNumber}, digits with perhaps a sign and a point, for a numeric field. */
    public void setCharacters(int field, char[] text, int from, int to, boolean isNumber) {
        cells[field].set(size, text, from, to, isNumber);
    }

    /** For a numeric field, whatever its mask and symbols. */
    public void setNumber(int field, Number number) {
        String text = number.toString();
        if (number instanceof Double real && !Double.isFinite(real) && types[field] == ValueType.NUMBER) {
            text = String.valueOf(
                    Conversions.of(context.variables()).in(Locale.US).format(literalField(field), real));
        } else if (text.indexOf('E') >= 0) {
            BigDecimal exact = new BigDecimal(text);
            text = Math.abs((long) exact.scale()) > MOST_PLAIN_DIGITS ? text : exact.toPlainString();
        }
        cells[field].set(size, text.getBytes(UTF_8), true);
    }

    /** For a Date or Timestamp field, whatever its mask. */
    public void setInstant(int field, Instant instant) {
        String text = Conversions.of(context.variables()).format(literalField(field), instant);
        cells[field].set(size, String.valueOf(text).getBytes(UTF_8), true);
    }

    public void endRow() {
        for (int field : repeating) {
            repeat(field);
        }
        if (size == sourceRows.length) {
            sourceRows = Arrays.copyOf(sourceRows, 2 * size);
        }
        sourceRows[size++] = sourceRow;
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
        tree.clear();
        if (documents.origin() != Documents.Origin.TEXT_IN_FIELD || isFull()) {
            flush();
        }
        if (file != null) {
            file = null;
            facts = documents.facts().values(null);
        }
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
        cells = new Cells[full.length];
        for (int i = 0; i < full.length; i++) {
            cells[i] = new Cells(size + 1, full[i].bytes() + full[i].bytes() / 8);
        }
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

    /** The field with the one spelling that literals have. */
    private Field literalField(int field) {
        Field plain = Field.of(output.field(kept.length + field).name(), types[field]);
        return plain.type().isTemporal()
                ? plain.withFormat(Format.NONE.withMask(INSTANT_MASK).withZone("UTC"))
                : plain;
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
            columns.add(texts[i].convert(sources.size(), types[i], ofLiterals.get(i), ofTexts.get(i), errors));
        }
        columns.addAll(added);
        return new Batch(output, sources.size(), columns.toArray(Column[]::new));
    }

    private void repeat(int field) {
        Cells column = cells[field];
        Repeated before = previous[field];
        if (!column.isNull(size) && (types[field] == ValueType.STRING || !column.isEmpty(size))) {
            previous[field] = new Repeated(column.copyOf(size), column.isLiteral(size));
        } else if (before != null) {
            column.set(size, before.text(), before.literal());
        }
    }

    private boolean isFull() {
        long bytes = 0;
        for (Cells column : cells) {
            bytes += column.bytes();
        }
        return size >= context.batchSize() || bytes > MOST_BATCH_BYTES;
    }

    private void clearRow() {
        for (Cells column : cells) {
            column.clear(size);
        }
    }
}
