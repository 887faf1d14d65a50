package dev.ladle.steps.input;

import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.BoxedRows;
import dev.ladle.steps.files.FileFacts;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.files.FileNameField;
import dev.ladle.steps.files.FileOperations;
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
        id = "LoadFileInput",
        title = "Load file content in memory",
        folder = Folder.INPUT,
        help = "Gives a row for each file, with all of its content in one field.",
        // A file always has a content and a size, so there is never one to repeat.
        inert = "repeat")
public record LoadFileInput(
        @Setting(tag = "IsInFields", label = "Take the file from a field", tab = "Files")
        boolean inField,

        @Setting(
                tag = "DynamicFilenameField",
                label = "File field",
                kind = Kind.FIELD,
                appliesIf = "inField",
                required = true)
        String fileField,

        @Setting(tag = "", label = "Files", appliesIf = "!inField")
        FileList files,

        @Setting(tag = "encoding", label = "Encoding", help = "UTF-8 if empty.", kind = Kind.ENCODING, tab = "Content")
        String encoding,

        @Setting(tag = "IsIgnoreEmptyFile", label = "Ignore empty files")
        boolean ignoresEmptyFiles,

        @Setting(tag = "IsIgnoreMissingPath", label = "Ignore missing files")
        boolean ignoresMissingFiles,

        @Setting(tag = "limit", label = "Limit", help = "The most files to read; 0 for all.")
        long limit,

        @Setting(tag = "addresultfile", label = "Add files to the result")
        boolean addsToResult,

        @Setting(tag = "fields/field", label = "Fields", section = "Fields")
        List<LoadedField> fields,

        @Setting(tag = "", label = "File name", tab = "Added fields")
        FileNameField fileName,

        @Setting(tag = "", label = "Row number") RowNumber rowNumber,

        @Setting(tag = "", label = "File fields", tab = "File fields")
        FileFacts facts)
        implements ReadsEachFile, SplitsFiles {

    public enum Part implements Choice.Plain {
        CONTENT,
        SIZE
    }

    public record LoadedField(
            @Setting(tag = "", label = "Field") FieldDefinition definition,

            @Setting(tag = "element_type", label = "Holds", leads = true)
            Part part) {
        /** A size with no type is an Integer. */
        Field toField() {
            Field field = definition.toField();
            return part == Part.SIZE && definition.untrimmed().type() == ValueType.NONE
                    ? field.withType(ValueType.INTEGER)
                    : field;
        }
    }

    @Override
    public Optional<FileList> ownFiles() {
        return inField ? Optional.empty() : Optional.of(files);
    }

    @Override
    public boolean carriesOver() {
        return limit > 0 || rowNumber.enabled();
    }

    @Override
    public Operator open(StepContext context, List<Location> listed) {
        return reading(
                listed,
                limit,
                context,
                (sources, rows) -> rows.addAll(sources, source -> addRow(source, rows, context)));
    }

    @Override
    public List<Location> listed(StepContext context) throws IOException {
        return ignoresMissingFiles ? files.find(context, file -> !file.isFolder(), _ -> {}) : files.files(context);
    }

    @Override
    public Schema fieldsAfter(Schema input, Variables variables) {
        return input.plus(fields.stream()
                        .map(LoadedField::toField)
                        .map(field -> field.named(variables.expand(field.name())))
                        .toList())
                .plus(fileName.fields(variables))
                .plus(rowNumber.fields(variables))
                .plus(facts.fields(variables));
    }

    private void addRow(NamedFile source, BoxedRows rows, StepContext context) throws IOException {
        Location file = source.file();
        if ((ignoresMissingFiles && !file.exists())
                || (ignoresEmptyFiles && FileOperations.existing(file).size() == 0)) {
            context.log().basic(file + " is missing or empty, and is left out.");
            return;
        }
        List<@Nullable Object> values = new ArrayList<>();
        for (LoadedField loaded : fields) {
            values.add(value(loaded, FileOperations.existing(file), context));
        }
        values.addAll(fileName.values(file));
        values.addAll(rowNumber.values(rows.nextNumber()));
        values.addAll(facts.of(file).values());
        if (addsToResult) {
            context.addResultFile(file.url());
        }
        context.counters().input().increment();
        rows.add(source.row(), values);
    }

    private @Nullable Object value(LoadedField loaded, Location file, Environment environment) throws IOException {
        Field field = loaded.toField();
        if (loaded.part == Part.SIZE) {
            return BoxedRows.parse(field, Long.toString(file.size()), file.toString(), environment);
        }
        byte[] content = FileOperations.bytes(file);
        return field.type() == ValueType.BINARY
                ? content
                : BoxedRows.parse(
                        field,
                        FileOperations.text(file, content, Encodings.named(environment.expand(encoding))),
                        file.toString(),
                        environment);
    }
}
