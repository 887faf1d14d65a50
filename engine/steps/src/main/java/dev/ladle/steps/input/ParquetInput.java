package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.files.SplitsFiles;
import dev.ladle.steps.parquet.ParquetSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

@Step(
        id = "ParquetInput",
        title = "Parquet input",
        folder = Folder.INPUT,
        help = "Reads columns of Parquet files, or of all such files in a folder.",
        inert = {"file/environment", "fields/field/parquet_type"})
public record ParquetInput(
        @Setting(tag = "", label = "Files", tab = "Files") FileList files,

        @Setting(tag = "ignore_empty_folder", label = "Finding no file is no error")
        boolean allowsNoFiles,

        @Setting(tag = "passing_through_fields", label = "Pass on the fields of the input", appliesIf = "passesFields")
        boolean passesFields,

        @Setting(
                tag = "fields/field",
                label = "Fields",
                tab = "Fields",
                help = "If there are none, all columns are read.")
        List<ReadColumn> fields)
        implements SplitsFiles, Discovering {

    public record ReadColumn(
            @Setting(tag = "name", label = "Name", kind = Kind.NEW_FIELD)
            String name,

            @Setting(
                    tag = "path",
                    label = "Column",
                    help = "If empty, the name. In a struct: address.city. A list or a map is JSON text.")
            String column,

            @Setting(tag = "type", label = "Type") ValueType type,

            @Setting(tag = "format", label = "Format", kind = Kind.MASK, help = "For a conversion to or from text.")
            String mask) {

        String path() {
            return column.isEmpty() ? name : column;
        }

        Field field(Conversions conversions) {
            return masked(conversions.newField(name, type));
        }

        Field masked(Field field) {
            return mask.isEmpty() ? field : field.withMask(mask);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        Conversions conversions = Conversions.of(inputs.variables());
        return fields.isEmpty()
                ? inputs.discovered()
                : Schema.EMPTY.plus(
                        fields.stream().map(field -> field.field(conversions)).toList());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public List<Finding> check() {
        if (passesFields) {
            return List.of(Finding.unsupported("Pass on the fields of the input"));
        }
        return files.isEmpty() ? List.of(Finding.problem("No file is named.")) : List.of();
    }

    @Override
    public Schema discover(Environment environment) throws IOException {
        Location first = found(environment, false).getFirst();
        try (ParquetSource source = new ParquetSource(first, List.of(), Conversions.of(environment.variables()))) {
            return Schema.EMPTY.plus(source.schema().fields());
        }
    }

    /** Hadoop and Spark leave markers and checksums beside their files. */
    private List<Location> found(Environment environment, boolean noneWillDo) throws IOException {
        List<Location> found =
                files.find(environment, file -> !file.isFolder() && !file.name().matches("[._].*"));
        if (found.isEmpty() && !noneWillDo) {
            throw new LadleException("No file was found for "
                    + files.entries().stream()
                            .map(entry -> environment.expand(entry.name()))
                            .toList() + ".");
        }
        return found;
    }

    @Override
    public Optional<FileList> ownFiles() {
        return Optional.of(files);
    }

    @Override
    public List<Location> listed(StepContext context) throws IOException {
        return found(context, allowsNoFiles);
    }

    /** A field with no type takes that of its column, which may differ from file to file. */
    @Override
    public boolean carriesOver() {
        return fields.stream().anyMatch(field -> field.type() == ValueType.NONE);
    }

    @Override
    public Optional<Cutter> cutter() {
        return Optional.of(new ParquetCutter(this));
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((_, out) -> read(listed(context), RowGroups.ALL, context, out));
    }

    @Override
    public Operator open(StepContext context, List<Location> listed) {
        return Operator.inOrder((_, out) -> read(listed, RowGroups.ALL, context, out));
    }

    void read(List<Location> share, RowGroups groups, StepContext context, Output out) throws IOException {
        List<ReadColumn> wanted = fields.isEmpty() && !share.isEmpty() ? allColumns(context) : fields;
        List<String> paths = wanted.stream().map(ReadColumn::path).toList();
        for (Location file : share) {
            try (ParquetSource source = new ParquetSource(file, paths, Conversions.of(context.variables()))) {
                source.restrictTo(groups.from(), groups.to());
                copy(file, source, wanted, context, out);
            }
        }
    }

    /** Those of the first of all files, whichever are read here. */
    private List<ReadColumn> allColumns(StepContext context) throws IOException {
        Location first = found(context, false).getFirst();
        try (ParquetSource source = new ParquetSource(first, List.of(), Conversions.of(context.variables()))) {
            return source.schema().fields().stream()
                    .map(field -> new ReadColumn(field.name(), "", field.type(), ""))
                    .toList();
        }
    }

    private static void copy(
            Location file, ParquetSource source, List<ReadColumn> wanted, StepContext context, Output out) {
        Conversions conversions = Conversions.of(context.variables());
        int[] columns =
                wanted.stream().map(ReadColumn::path).mapToInt(source::indexOf).toArray();
        List<Field> output = new ArrayList<>();
        List<Converter> converters = new ArrayList<>();
        for (int index = 0; index < columns.length; index++) {
            ReadColumn column = wanted.get(index);
            Field stored = source.schema().field(columns[index]).named(column.name());
            Field field = column.type() == ValueType.NONE ? column.masked(stored) : column.field(conversions);
            output.add(field);
            converters.add(conversions.converter(column.masked(stored), field.type()));
        }
        Schema schema = Schema.EMPTY.plus(output);
        for (Batch next; (next = source.next(context.batchSize())) != null; ) {
            Batch rows = next;
            context.counters().input().add(rows.size());
            out.emitLater(later -> {
                RowErrors errors = new RowErrors().placedBy(row -> file + ", row " + (rows.position() + row + 1));
                Column[] converted = new Column[columns.length];
                Arrays.setAll(converted, index -> converters.get(index).convert(rows.stored(columns[index]), errors));
                Batch result = new Batch(schema, rows.size(), converted).at(rows.position());
                later.emit(result, result, errors);
            });
        }
    }
}
