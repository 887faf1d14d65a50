package dev.ladle.steps.output;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.IdleSteps;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.Lines;
import dev.ladle.engine.text.RowFormatter;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A running Text file output. Any core formats the batches; its own thread deals their lines to the files, in order. */
final class TextWriting implements Operator.InOrder {
    private final TextFileOutput settings;
    private final TextTarget target;
    private final StepContext context;
    private final TextLayout layout;
    private final TextFiles files;
    private final long linesPerFile;
    private Optional<Lines> names = Optional.empty();
    private @Nullable TextFile current;
    private int part;

    private record Formatted(Batch rows, Lines lines, RowErrors errors) {}

    TextWriting(TextFileOutput settings, StepContext context) throws IOException {
        this.settings = settings;
        this.context = context;
        target = settings.target();
        layout = new TextLayout(settings, context);
        TextFileNames fileNames = new TextFileNames(target, context);
        files = new TextFiles(target, fileNames, layout.charset(), context);
        linesPerFile = fileNames.linesPerFile();
        if (!target.nameInField() && !target.waitsForRows()) {
            current = files.part(0);
        }
    }

    @Override
    public void run(Input in, Output out) throws IOException {
        Schema input = in.schema();
        names = layout.header(input);
        // The fields of a stream with no rows are only an estimate, and need not include the listed ones.
        Batch first = in.next();
        if (first != null) {
            writeAll(first, in, out);
        }
        finish();
    }

    private void writeAll(Batch first, Input rest, Output out) throws IOException {
        RowFormatter formatter = layout.rows(first.schema());
        Schema output = settings.output(first.schema(), context.expand(settings.encoding()));
        int most = formatter.mostRows();
        boolean tooWideToRunAhead = most < context.batchSize();
        for (Batch rows = first; rows != null; rows = tooWideToRunAhead ? rest.next() : null) {
            for (int from = 0; from < rows.size(); from += most) {
                write(format(rows.slice(from, Math.min(rows.size(), from + most)), formatter), output, out);
            }
        }
        if (!tooWideToRunAhead) {
            for (Formatted batch : rest.prepared(rows -> format(rows, formatter))) {
                write(batch, output, out);
            }
        }
    }

    private static Formatted format(Batch rows, RowFormatter formatter) {
        RowErrors errors = new RowErrors();
        return new Formatted(rows, formatter.format(rows, errors), errors);
    }

    private void write(Formatted batch, Schema output, Output out) throws IOException {
        batch.errors().throwFirst(batch.rows());
        if (target.nameInField()) {
            writeToNamedFiles(batch.rows(), batch.lines());
        } else {
            writeInParts(batch.lines());
        }
        out.emit(batch.rows().as(output));
    }

    private void writeInParts(Lines lines) throws IOException {
        long room = linesPerFile > 0 ? linesPerFile - (settings.footer() ? 1 : 0) : Long.MAX_VALUE;
        for (int from = 0; from < lines.size(); ) {
            if (current != null && current.hasRows() && current.lines() >= room) {
                writeFooter(current);
                current.finish();
                current = files.part(++part);
            } else if (current == null) {
                current = files.part(part);
            }
            TextFile file = started(current);
            int count = Math.clamp(room - file.lines(), 1, lines.size() - from);
            file.write(lines, from, from + count);
            file.flush();
            from += count;
        }
    }

    private void writeToNamedFiles(Batch rows, Lines lines) throws IOException {
        int index = rows.schema().require(target.nameField());
        Converter toText =
                Conversions.of(context.variables()).formatter(rows.schema().field(index));
        RowErrors errors = new RowErrors();
        TextColumn fileNames = (TextColumn) toText.convert(rows.column(index), errors);
        for (int row = 0; row < rows.size(); row++) {
            String name = fileNames.string(row);
            if (name.isBlank()) {
                errors.add(row, target.nameField(), "the file name is empty");
                errors.throwFirst(rows);
            }
            started(files.named(name)).write(lines, row, row + 1);
        }
    }

    private TextFile started(TextFile file) {
        if (!file.hasRows()) {
            file.start(header());
        }
        return file;
    }

    private Optional<Lines> header() {
        return settings.header() ? names : Optional.empty();
    }

    private void writeFooter(TextFile file) {
        if (settings.footer() && file.hasRows()) {
            names.ifPresent(line -> file.write(line, 0, 1));
        }
    }

    /** Every file is complete before the first replaces an old one. */
    private void finish() throws IOException {
        String ending = context.expand(settings.endingLine());
        if (target.nameInField()) {
            files.all().forEach(file -> end(file, ending));
        } else if (current != null || !ending.isBlank()) {
            end(files.part(part), ending);
        }
        files.all().forEach(TextFile::commit);
    }

    private void end(TextFile file, String ending) {
        if (!file.hasRows() && !IdleSteps.cutOff(context)) {
            file.writeHeader(header());
        }
        writeFooter(file);
        if (!ending.isBlank()) {
            file.writeEnding(ending);
        }
        file.finish();
    }
}
