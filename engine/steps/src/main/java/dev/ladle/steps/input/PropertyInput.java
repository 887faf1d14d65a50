package dev.ladle.steps.input;

import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.BoxedRows;
import dev.ladle.steps.files.FileFacts;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.files.FileNameField;
import dev.ladle.steps.files.KeyedFile;
import dev.ladle.steps.files.NamedFile;
import dev.ladle.steps.files.ReadsEachFile;
import dev.ladle.steps.files.RowNumber;
import dev.ladle.steps.files.SplitsFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Step(
        id = "PropertyInput",
        title = "Property input",
        folder = Folder.INPUT,
        help = "Gives a row for each key of Java properties files or INI files.")
public record PropertyInput(
        @Setting(tag = "filefield", label = "Take the file from a field", tab = "Files")
        boolean inField,

        @Setting(
                tag = "filename_Field",
                label = "File field",
                kind = Kind.FIELD,
                appliesIf = "inField",
                required = true)
        String fileField,

        @Setting(tag = "", label = "Files", appliesIf = "!inField")
        FileList files,

        @Setting(tag = "file_type", label = "File type", tab = "Content")
        FileType type,

        @Setting(
                tag = "encoding",
                label = "Encoding",
                help = "UTF-8 if empty. Properties files are always ISO-8859-1.",
                kind = Kind.ENCODING,
                appliesIf = "type=INI")
        String encoding,

        @Setting(
                tag = "section",
                label = "Section",
                help = "All if empty.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "type=INI")
        String section,

        @Setting(tag = "resolvevaluevariable", label = "Expand variables in the values")
        boolean expands,

        @Setting(tag = "limit", label = "Limit", help = "The most rows to read; 0 for all.")
        long limit,

        @Setting(tag = "isaddresult", label = "Add files to the result", absent = "Y")
        boolean addsToResult,

        @Setting(tag = "fields/field", label = "Fields", tab = "Fields")
        List<PropertyField> fields,

        @Setting(tag = "", label = "File name", tab = "Added fields")
        FileNameField fileName,

        @Setting(tag = "", label = "Row number") RowNumber rowNumber,

        @Setting(tag = "resetrownumber", label = "Count from 0 in each file")
        boolean numbersByFile,

        @Setting(tag = "ini_section", label = "Add the section", section = "Section")
        boolean addsSection,

        @Setting(
                tag = "ini_section_field",
                label = "Section field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsSection",
                required = true)
        String sectionField,

        @Setting(tag = "", label = "File fields", tab = "File fields")
        FileFacts facts)
        implements ReadsEachFile, SplitsFiles {

    public enum FileType implements AnnotatedChoice {
        @Option(code = "property", label = "Properties")
        PROPERTIES,
        @Option(code = "ini", label = "INI")
        INI
    }

    public enum Part implements Choice.Plain {
        KEY,
        VALUE
    }

    public record PropertyField(
            @Setting(tag = "", label = "Field") FieldDefinition definition,

            @Setting(tag = "column", label = "Holds", leads = true)
            Part part,

            @Setting(tag = "repeat", label = "Repeat", help = "An empty value takes that of the row before.")
            boolean repeats) {}

    @Override
    public Optional<FileList> ownFiles() {
        return inField ? Optional.empty() : Optional.of(files);
    }

    @Override
    public List<Location> listed(StepContext context) throws IOException {
        return files.someFiles(context);
    }

    @Override
    public boolean carriesOver() {
        return limit > 0
                || (rowNumber.enabled() && !numbersByFile)
                || fields.stream().anyMatch(PropertyField::repeats);
    }

    @Override
    public Operator open(StepContext context, List<Location> listed) {
        return reading(listed, limit, context, (sources, rows) -> {
            @Nullable Object[] previous = new Object[fields.size()];
            rows.addAll(sources, source -> addRows(source, previous, rows, context));
        });
    }

    @Override
    public Schema fieldsAfter(Schema input, Variables variables) {
        return input.plus(fields.stream()
                        .map(field -> field.definition.toField())
                        .map(field -> field.named(variables.expand(field.name())))
                        .toList())
                .plus(fileName.fields(variables))
                .plus(rowNumber.fields(variables))
                .plus(
                        addsSection
                                ? List.of(Field.of(variables.expand(sectionField), ValueType.STRING)
                                        .withSize(500, -1))
                                : List.of())
                .plus(facts.fields(variables));
    }

    private void addRows(NamedFile source, @Nullable Object[] previous, BoxedRows rows, StepContext context)
            throws IOException {
        Location file = source.file();
        List<KeyedFile.Pair> entries = type == FileType.INI
                ? KeyedFile.ini(file, Encodings.named(context.expand(encoding)), context.expand(section))
                : KeyedFile.properties(file);
        if (addsToResult) {
            context.addResultFile(file.url());
        }
        List<Object> about = List.copyOf(facts.of(file).values());
        long before = numbersByFile ? rows.nextNumber() : 0;
        for (KeyedFile.Pair entry : entries) {
            List<@Nullable Object> values = new ArrayList<>();
            for (int i = 0; i < previous.length; i++) {
                PropertyField field = fields.get(i);
                String value = expands ? context.expand(entry.value()) : entry.value();
                String text = field.part == Part.KEY ? entry.key() : value;
                if (!field.repeats || !text.isEmpty() || previous[i] == null) {
                    previous[i] = BoxedRows.parse(
                            field.definition.toField(), text, file + ", key '" + entry.key() + "'", context);
                }
                values.add(previous[i]);
            }
            values.addAll(fileName.values(file));
            values.addAll(rowNumber.values(rows.nextNumber() - before));
            values.addAll(addsSection ? List.of(context.expand(entry.section())) : List.of());
            values.addAll(about);
            context.counters().input().increment();
            rows.add(source.row(), values);
        }
    }
}
