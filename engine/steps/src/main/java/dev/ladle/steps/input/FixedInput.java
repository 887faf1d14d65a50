package dev.ladle.steps.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.text.Dialect;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.text.FixedSplitter;
import dev.ladle.engine.text.FixedSplitter.Span;
import dev.ladle.engine.text.RecordBlock;
import dev.ladle.engine.text.RecordReader;
import dev.ladle.engine.text.RowParser;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.steps.files.SplitsFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Step(
        id = "FixedInput",
        title = "Fixed file input",
        folder = Folder.INPUT,
        help = "Reads records whose fields follow each other with fixed widths, counted in bytes.",
        // Kettle needs the width and the kind of line end only to share a file among copies.
        inert = {"buffer_size", "line_width", "file_type"})
public record FixedInput(
        @Setting(tag = "filename", label = "File", kind = Kind.INPUT_FILE, required = true)
        String file,

        @Setting(tag = "encoding", label = "Encoding", help = "UTF-8 if empty.", kind = Kind.ENCODING)
        String encoding,

        @Setting(
                tag = "line_feed",
                label = "Records are lines",
                help = "Otherwise each starts where the one before ends.",
                initial = "Y")
        boolean hasLines,

        @Setting(tag = "header", label = "Header row") boolean header,

        @Setting(tag = "lazy_conversion", label = "Lazy conversion", help = "Parses a value only when a step reads it.")
        boolean lazy,

        @Setting(tag = "parallel", label = "Share the file among copies")
        boolean parallel,

        @Setting(tag = "add_to_result_filenames", label = "Add the file to the result")
        boolean addsToResult,

        @Setting(tag = "fields/field", label = "Fields", section = "Fields")
        List<FixedField> fields)
        implements SplitsFiles.Single {
    private static final int MOST_BLOCK_BYTES = 1 << 20;

    public record FixedField(
            @Setting(tag = "", label = "Field") FieldDefinition definition,

            @Setting(tag = "width", label = "Width", leads = true)
            int width) {

        /** Old versions of Spoon stored a format or symbol that was not set as the word null. */
        Field toField() {
            Field field = definition.toField();
            Format format = field.format();
            return field.withFormat(format.withMask(set(format.mask()))
                    .withSymbols(set(format.decimal()), set(format.grouping()), set(format.currency())));
        }

        private static String set(String text) {
            return text.equals("null") ? "" : text;
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return columns();
    }

    @Override
    public Schema rejected(StepInputs inputs) {
        return columns();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Optional<Cutter> cutter() {
        return hasLines ? Optional.of(new Lines(this)) : Optional.empty();
    }

    @Override
    public Operator open(StepContext context, List<Location> listed) throws IOException {
        RowParser parser = parser(context);
        Location source = listed.getFirst();
        InputStream content = context.own(source.read());
        Records records = hasLines
                ? linesIn(content, source)::next
                : new UnmarkedRecords(content, source.toString(), (int) width());
        return reading(source, records, header, parser, context);
    }

    private long width() {
        return fields.stream().mapToLong(field -> Math.max(0, field.width)).sum();
    }

    private static RecordReader linesIn(InputStream content, Location source) {
        return new RecordReader(content, source.toString(), new Dialect("", ""), MOST_BLOCK_BYTES / 4);
    }

    private RowParser parser(StepContext context) {
        List<Span> spans = new ArrayList<>();
        long width = 0;
        for (FixedField field : fields) {
            spans.add(new Span((int) width, Math.max(0, field.width)));
            width += spans.getLast().length();
        }
        if (width == 0 || width > RecordReader.LONGEST_RECORD) {
            throw new LadleException(
                    "The widths of the fields must add up to between 1 and " + RecordReader.LONGEST_RECORD + ".");
        }
        Charset charset = Encodings.named(context.expand(encoding));
        return new RowParser(
                FixedSplitter.ofRawBytes(spans, charset),
                charset,
                columns(),
                Conversions.of(context.variables()),
                lazy);
    }

    private Operator reading(
            Location source, Records records, boolean hasHeader, RowParser parser, StepContext context) {
        if (addsToResult) {
            context.addResultFile(source.url());
        }
        return Operator.inOrder((_, out) -> emitAll(records, hasHeader, parser, context, out));
    }

    private Schema columns() {
        return Schema.EMPTY.plus(fields.stream().map(FixedField::toField).toList());
    }

    private void emitAll(Records records, boolean hasHeader, RowParser parser, StepContext context, Output out)
            throws IOException {
        if (hasHeader && records.next(1) == null) {
            return;
        }
        RecordBlock next;
        for (long turn = 0; (next = records.next(context.batchSize())) != null; turn++) {
            RecordBlock block = next;
            context.checkpoint();
            if (!parallel || turn % context.copies() == context.copy()) {
                context.counters().input().add(block.size());
                out.emitLater(emitter -> {
                    RowErrors errors = new RowErrors();
                    Batch rows = parser.parse(block, errors);
                    emitter.emit(rows, rows, errors);
                });
            }
        }
    }

    @FunctionalInterface
    private interface Records {
        @Nullable
        RecordBlock next(int most) throws IOException;
    }

    /** Divides a file of lines among a cluster's tasks. Nothing is decoded before a line is cut into fields. */
    private record Lines(FixedInput settings) implements Cutter {
        @Override
        public List<Stretch> cut(StepContext context, Location file, long bytes) throws IOException {
            try (RecordReader reader = linesIn(file.read(), file)) {
                reader.skip(settings.header ? 1 : 0);
                return Stretch.cut(reader, UTF_8, bytes, context);
            }
        }

        @Override
        public Operator open(StepContext context, Location file, Serializable stretch) throws IOException {
            RecordReader reader = context.own(linesIn(file.read(), file));
            ((Stretch) stretch).confine(reader);
            return settings.reading(file, reader::next, false, settings.parser(context), context);
        }
    }

    /** Records of one width with nothing between them. The last may be short. */
    private static final class UnmarkedRecords implements Records {
        private final InputStream content;
        private final String file;
        private final int width;
        private long count;

        UnmarkedRecords(InputStream content, String file, int width) {
            this.content = content;
            this.file = file;
            this.width = width;
        }

        @Override
        public @Nullable RecordBlock next(int most) throws IOException {
            byte[] data = content.readNBytes(width * Math.clamp(MOST_BLOCK_BYTES / width, 1, most));
            int rest = data.length % width;
            boolean endsInLineEnd = rest <= 2 && new String(data, data.length - rest, rest, UTF_8).isBlank();
            int size = data.length / width + (endsInLineEnd ? 0 : 1);
            int[] starts = IntStream.range(0, size).map(row -> row * width).toArray();
            int[] ends = IntStream.of(starts)
                    .map(start -> Math.min(start + width, data.length))
                    .toArray();
            long[] numbers =
                    IntStream.range(0, size).mapToLong(row -> count + row + 1).toArray();
            count += size;
            return size == 0 ? null : new RecordBlock(file, new TextColumn(data, starts, ends, null, size), numbers);
        }
    }
}
