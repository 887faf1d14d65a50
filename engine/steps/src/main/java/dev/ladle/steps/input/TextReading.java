package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.DelimitedTable;
import dev.ladle.engine.text.LineSelector;
import dev.ladle.engine.text.OddRecords;
import dev.ladle.engine.text.RecordBlock;
import dev.ladle.engine.text.RecordReader;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.files.FileFacts;
import dev.ladle.steps.files.NamedFile;
import dev.ladle.steps.files.Repeats;
import dev.ladle.steps.files.RowNumber;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A running Text file input. Any core converts its blocks, unless a row depends on those before it. */
final class TextReading implements Operator.InOrder {
    private final TextFileInput settings;
    private final boolean makesNulls;
    private final Map<DelimitedTable, TextConversion> conversions = new HashMap<>();
    private final StepContext context;
    private final List<Location> listed;
    private final Optional<TablePart> part;
    private final Repeats repeats;
    private long rowsOut;
    private long badRows;

    /** What the rows of one file have in common. */
    private record Origin(NamedFile source, Schema output, List<ConstantColumn> facts, TextConversion conversion) {}

    /** With a part, it reads only that much of its one file. {@code makesNulls} is as for {@link TextConversion}. */
    TextReading(
            TextFileInput settings,
            boolean makesNulls,
            List<Location> listed,
            Optional<TablePart> part,
            StepContext context) {
        this.settings = settings;
        this.makesNulls = makesNulls;
        this.context = context;
        this.listed = listed;
        this.part = part;
        repeats = new Repeats(IntStream.range(0, settings.fields().size())
                .filter(i -> settings.fields().get(i).repeats()));
        // A setting that cannot work fails here, before any row moves.
        conversionOf(settings.table(context));
    }

    @Override
    public void run(Input in, Output out) throws IOException {
        List<NamedFile> files = settings.accepted().or(listed, in, context);
        if (files.isEmpty()) {
            context.log().basic("There is no file to read.");
            return;
        }
        Schema output = settings.output(
                settings.passesFields() ? files.getFirst().row().schema() : Schema.EMPTY, context.variables());
        try {
            for (int i = 0; i < files.size() && wanted() > 0; i++) {
                read(files.get(i), output, out);
            }
        } finally {
            // A bad value in a block that is still being parsed comes earlier than what failed here.
            out.flush();
        }
        if (badRows > 0) {
            context.log().basic("Rows with errors that were ignored: " + badRows);
        }
    }

    private int wanted() {
        return settings.limit() > 0
                ? (int) Math.min(context.batchSize(), settings.limit() - rowsOut)
                : context.batchSize();
    }

    private void read(NamedFile source, Schema output, Output out) throws IOException {
        Location file = source.file();
        RecordReader opened;
        try {
            opened = settings.content().open(file, context, context.batchSize());
        } catch (IOException e) {
            skip(file, e, out);
            return;
        }
        try (RecordReader reader = opened) {
            if (settings.addsToResult()) {
                context.addResultFile(file.url());
            }
            TextStart start = part.isPresent()
                    ? TextStart.of(reader, part.get(), settings)
                    : TextStart.of(reader, settings, context);
            emitRows(start, new Origin(source, output, facts(file), conversionOf(start.table())), out);
            context.counters()
                    .updated()
                    .add(part.map(TablePart::stretch).map(Stretch::isFirst).orElse(true) ? 1 : 0);
            if (reader.strayEnclosures() > 0) {
                context.log()
                        .minimal("Lines of " + file + " with an enclosure that is not closed, and was read as text: "
                                + reader.strayEnclosures());
            }
        }
    }

    private TextConversion conversionOf(DelimitedTable table) {
        return conversions.computeIfAbsent(table, _ -> new TextConversion(settings, table, context, makesNulls));
    }

    private void skip(Location file, IOException failure, Output out) {
        String reason = "Cannot open " + file + ": " + LadleException.describe(failure);
        TextFileInput.ErrorFields wanted = settings.errorFields();
        if (!settings.errors().ignored() || !wanted.skipsFiles()) {
            throw new LadleException(reason, failure);
        }
        context.log().minimal(reason);
        if (out.hasErrorHop()) {
            Schema fields = wanted.ofSkippedFile(context.variables());
            List<String> values = wanted.file().isEmpty() ? List.of(reason) : List.of(file.toString(), reason);
            RowErrors errors = new RowErrors().coded("ERROR_CODE");
            errors.add(0, "", reason);
            out.reject(new BatchBuilder(fields, 1).addRow(values).build(), errors);
        }
    }

    private List<ConstantColumn> facts(Location file) throws IOException {
        List<ConstantColumn> facts = new ArrayList<>();
        for (Map.Entry<FileFacts.Fact, Object> fact : settings.facts().of(file).entrySet()) {
            facts.add(
                    fact.getKey() == FileFacts.Fact.SIZE
                            ? new ConstantColumn(
                                    ValueType.STRING, fact.getValue().toString())
                            : new ConstantColumn(fact.getKey().type(), fact.getValue()));
        }
        return facts;
    }

    private void emitRows(TextStart text, Origin origin, Output out) throws IOException {
        long before = settings.numbersByFile() ? rowsOut : 0;
        long start = part.map(TablePart::stretch).map(Stretch::firstRow).orElse(1L);
        LineSelector lines = text.lines();
        OddRecords odd = new OddRecords(text.table(), context.log());
        for (RecordBlock next; wanted() > 0 && (next = lines.next(wanted())) != null; ) {
            RecordBlock block = next;
            long first = rowsOut - before + start;
            context.checkpoint();
            odd.lookIn(block);
            context.counters().input().add(block.size());
            if (settings.errors().ignored() || !repeats.isEmpty()) {
                Batch rows = repeats.fill(convertNow(block, origin));
                out.emit(completed(rows, origin, first));
                rowsOut += rows.size();
            } else {
                out.emitLater(emitter -> emitter.emit(completed(convertStrictly(block, origin), origin, first)));
                rowsOut += block.size();
            }
        }
        odd.lookAtEnd();
    }

    private static Batch convertStrictly(RecordBlock block, Origin origin) {
        RowErrors errors = new RowErrors();
        Batch rows = origin.conversion.convert(block, errors);
        errors.throwFirst(rows);
        return rows;
    }

    private Batch convertNow(RecordBlock block, Origin origin) throws IOException {
        if (!settings.errors().ignored()) {
            return convertStrictly(block, origin);
        }
        RowErrors errors = new RowErrors();
        Batch rows = origin.conversion.convert(block, errors);
        List<Long> failed =
                errors.all().stream().map(error -> block.lines()[error.row()]).toList();
        badRows += failed.size();
        settings.errors().noteLines(origin.source.file().name(), failed, context);
        return settings.errors().skipsRows() && !failed.isEmpty() ? rows.take(errors.sound(rows.size())) : rows;
    }

    private Batch completed(Batch rows, Origin origin, long firstNumber) {
        int size = rows.size();
        List<Column> columns = new ArrayList<>();
        IntStream.range(0, rows.schema().size()).mapToObj(rows::stored).forEach(columns::add);
        settings.fileName()
                .values(origin.source.file())
                .forEach(name -> columns.add(Column.repeat(ValueType.STRING, name, size)));
        if (settings.rowNumber().enabled()) {
            columns.add(RowNumber.from(firstNumber, size));
        }
        columns.addAll(List.of(ConstantColumn.columns(origin.facts, size)));
        Batch passed = settings.passesFields() ? origin.source.row() : NamedFile.NO_ROW;
        return passed.take(new int[size]).plus(origin.output, columns.toArray(Column[]::new));
    }
}
