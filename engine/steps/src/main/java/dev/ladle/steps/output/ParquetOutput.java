package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.parquet.ParquetSink;
import dev.ladle.steps.parquet.WrittenColumn;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

@Step(
        id = "ParquetOutput",
        title = "Parquet output",
        folder = Folder.OUTPUT,
        help = "Writes rows to a Parquet file, which keeps their types and packs them column by column.")
public record ParquetOutput(
        @Setting(
                tag = "filename",
                label = "File",
                help = "Without the extension, if that is given below.",
                kind = Kind.OUTPUT_FILE,
                required = true,
                tab = "File")
        String file,

        @Setting(tag = "extension", label = "Extension", kind = Kind.VARIABLE_TEXT, initial = "parquet")
        String extension,

        @Setting(tag = "overrideOutput", label = "Replace an existing file", initial = "Y")
        boolean replaces,

        @Setting(tag = "dateInFilename", label = "Date", appliesIf = "!timeFormat", section = "Add to the name")
        boolean addsDate,

        @Setting(tag = "timeInFilename", label = "Time", appliesIf = "!timeFormat")
        boolean addsTime,

        @Setting(
                tag = "dateTimeFormat",
                label = "Date and time in a format",
                kind = Kind.VARIABLE_TEXT,
                suggestions = {"_yyyyMMdd_HHmmss", "_yyyy-MM-dd"})
        String timeFormat,

        @Setting(tag = "fields/field", label = "Fields", tab = "Fields", help = "If there are none, all are written.")
        List<WrittenColumn> fields,

        @Setting(
                tag = "compression",
                label = "Compression",
                kind = Kind.VARIABLE_TEXT,
                initial = "SNAPPY",
                suggestions = {"NONE", "SNAPPY", "GZIP", "ZSTD"},
                tab = "Options")
        String compression,

        @Setting(
                tag = "parquetVersion",
                label = "Version",
                kind = Kind.VARIABLE_TEXT,
                initial = "PARQUET_1",
                suggestions = {"PARQUET_1", "PARQUET_2"})
        String version,

        @Setting(
                tag = "rowGroupSize",
                label = "Row group size (MB)",
                kind = Kind.VARIABLE_TEXT,
                help = "128 if empty. Groups are smaller where memory is short.")
        String rowGroupSize,

        @Setting(
                tag = "dataPageSize",
                label = "Data page size (KB)",
                kind = Kind.VARIABLE_TEXT,
                help = "1024 if empty.")
        String pageSize,

        @Setting(
                tag = "enableDictionary",
                label = "Dictionary encoding",
                initial = "Y",
                help = "Stores repeated values once.")
        boolean dictionary,

        @Setting(
                tag = "dictPageSize",
                label = "Dictionary page size (KB)",
                kind = Kind.VARIABLE_TEXT,
                initial = "1024",
                appliesIf = "dictionary")
        String dictionarySize)
        implements PassesValues {

    private static final int KILOBYTE = 1024;
    private static final int MEGABYTE = KILOBYTE * KILOBYTE;

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        ParquetSink.Layout layout = layout(context);
        Location location = location(context);
        if (!replaces && location.exists()) {
            throw new LadleException(
                    "The file " + location + " exists. Choose Replace an existing file, or another name.");
        }
        location.createParentFolder();
        BinaryFile target = new BinaryFile(location, context);
        return Operator.inOrder((in, out) -> {
            Schema input = in.schema();
            List<WrittenColumn> columns = fields.isEmpty()
                    ? input.fields().stream().map(WrittenColumn::of).toList()
                    : fields;
            ParquetSink sink = new ParquetSink(target.stream(), input, columns, layout, context);
            for (ParquetSink.Encoded encoded : in.prepared(sink::encode)) {
                int[] rows = out.survivors(encoded.rows().size(), encoded.errors());
                sink.write(encoded, rows);
                context.counters().output().add(rows.length);
                out.emit(encoded.rows(), encoded.rows(), encoded.errors());
            }
            sink.finish();
            target.commit(false);
        });
    }

    private Location location(StepContext context) {
        String marks = new NameMarks(addsDate, addsTime, true, context.expand(timeFormat), false).text(context);
        String suffix = context.expand(extension);
        if (context.expand(file).isBlank()) {
            throw new LadleException("No file is named.");
        }
        return context.locate(context.expand(file) + marks + (suffix.isEmpty() ? "" : "." + suffix));
    }

    private ParquetSink.Layout layout(StepContext context) {
        String packing = context.expand(compression).strip().toUpperCase(Locale.ROOT);
        if (!packing.matches("|NONE|SNAPPY|GZIP|ZSTD")) {
            throw new LadleException("The compression is '" + packing + "'. Choose NONE, SNAPPY, GZIP or ZSTD.");
        }
        String format = context.expand(version).strip().toUpperCase(Locale.ROOT);
        if (!format.matches("|PARQUET[_ ][12](\\.0)?")) {
            throw new LadleException("The version is '" + format + "'. Choose PARQUET_1 or PARQUET_2.");
        }
        long room = Math.max(MEGABYTE, context.memory().limit() / 4);
        return new ParquetSink.Layout(
                packing.matches("|NONE") ? "UNCOMPRESSED" : packing,
                format.contains("2"),
                Math.min(room, bytes(context.wholeNumber("The row group size", rowGroupSize, 0), MEGABYTE, 128)),
                bytes(context.wholeNumber("The data page size", pageSize, 0), KILOBYTE, 1024),
                dictionary,
                bytes(context.wholeNumber("The dictionary page size", dictionarySize, 0), KILOBYTE, 1024));
    }

    private static int bytes(long units, int unit, int usual) {
        return Math.clamp(units > 0 ? units : usual, 1, Integer.MAX_VALUE / unit) * unit;
    }
}
