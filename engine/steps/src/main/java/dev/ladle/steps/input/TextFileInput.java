package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.text.DelimitedTable;
import dev.ladle.engine.text.FieldGuesser;
import dev.ladle.engine.text.LineSelector;
import dev.ladle.engine.text.RecordReader;
import dev.ladle.engine.text.TextSample;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.AcceptedFiles;
import dev.ladle.steps.files.FileFacts;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.files.FileNameField;
import dev.ladle.steps.files.ReadErrors;
import dev.ladle.steps.files.RowNumber;
import dev.ladle.steps.files.SplitsFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

@Step(
        id = "TextFileInput",
        title = "Text file input",
        folder = Folder.INPUT,
        help =
                "Reads delimited or fixed-width text from many files, which may be packed, and leaves out headers, footers and filtered lines.",
        // Any kind of line end is read, and so are enclosed line breaks. Kettle writes no warning files.
        inert = {"/format", "enclosure_breaks", "bad_line_files_destination_directory", "bad_line_files_extension"})
public record TextFileInput(
        @Setting(tag = "", label = "Files", tab = "Files") FileList files,

        @Setting(tag = "", label = "Files from an earlier step", section = "Files from an earlier step")
        AcceptedFiles accepted,

        @Setting(tag = "passing_through_fields", label = "Pass its fields on")
        boolean passesFields,

        @Setting(tag = "", label = "Content", tab = "Content")
        TextContent content,

        @Setting(tag = "fields/field", label = "Fields", tab = "Fields")
        List<TextField> fields,

        @Setting(
                tag = "date_format_lenient",
                label = "Lenient dates",
                help = "Reads 32 January as 1 February.",
                initial = "N",
                absent = "Y")
        boolean lenientDates,

        @Setting(
                tag = "date_format_locale",
                label = "Date locale",
                suggestions = {"en_US", "de_DE", "fr_FR", "es_ES", "pt_BR"})
        String dateLocale,

        @Setting(
                tag = "filters/filter",
                label = "Filters",
                help = "Lines that hold one of these texts are left out.",
                tab = "Filters")
        List<LineFilter> filters,

        @Setting(tag = "limit", label = "Limit", help = "The most rows to read; 0 for all.")
        long limit,

        @Setting(tag = "", label = "Errors", tab = "Errors") ReadErrors errors,

        @Setting(tag = "", label = "Error fields", section = "Error fields", appliesIf = "errors.ignored")
        ErrorFields errorFields,

        @Setting(tag = "", label = "File name", tab = "Added fields")
        FileNameField fileName,

        @Setting(tag = "", label = "Row number") RowNumber rowNumber,

        @Setting(tag = "rownumByFile", label = "Count from 1 in each file")
        boolean numbersByFile,

        @Setting(tag = "add_to_result_filenames", label = "Add files to the result", section = "Result", absent = "Y")
        boolean addsToResult,

        @Setting(tag = "", label = "File fields", tab = "File fields")
        FileFacts facts)
        implements SplitsFiles, Discovering {

    public record TextField(
            @Setting(tag = "", label = "Field") FieldDefinition definition,

            @Setting(tag = "position", label = "Position", help = "In a fixed-width file, from 0.", absent = "-1")
            int position,

            @Setting(tag = "nullif", label = "Null if") String nullIf,
            @Setting(tag = "ifnull", label = "Default") String ifNull,

            @Setting(tag = "repeat", label = "Repeat", help = "A null takes the value of the row before.")
            boolean repeats) {}

    public record ErrorFields(
            @Setting(tag = "error_count_field", label = "Error count field", kind = Kind.NEW_FIELD)
            String count,

            @Setting(tag = "error_fields_field", label = "Failed fields field", kind = Kind.NEW_FIELD)
            String names,

            @Setting(tag = "error_text_field", label = "Error text field", kind = Kind.NEW_FIELD)
            String text,

            @Setting(tag = "skip_bad_files", label = "Skip files that cannot be opened")
            boolean skipsFiles,

            @Setting(
                    tag = "file_error_field",
                    label = "Skipped file field",
                    help = "For the error hop.",
                    kind = Kind.NEW_FIELD,
                    appliesIf = "skipsFiles")
            String file,

            @Setting(
                    tag = "file_error_message_field",
                    label = "Reason field",
                    help = "For the error hop.",
                    kind = Kind.NEW_FIELD,
                    appliesIf = "skipsFiles")
            String reason) {

        Schema ofSkippedFile(Variables variables) {
            return Schema.EMPTY.plus(texts(variables.expand(file), variables.expand(reason)));
        }

        List<Field> ofRow(Variables variables) {
            List<Field> added = new ArrayList<>(texts(names, text));
            if (!count.isEmpty()) {
                added.addFirst(RowNumber.counter(count, variables));
            }
            return added;
        }

        private static List<Field> texts(String... names) {
            return Stream.of(names)
                    .filter(name -> !name.isEmpty())
                    .map(name -> Field.of(name, ValueType.STRING))
                    .toList();
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return output(passesFields && accepted.enabled() ? accepted.fields(inputs) : Schema.EMPTY, inputs.variables());
    }

    @Override
    public Schema rejected(StepInputs inputs) {
        return errorFields.ofSkippedFile(inputs.variables());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Optional<FileList> ownFiles() {
        return accepted.enabled() ? Optional.empty() : Optional.of(files);
    }

    @Override
    public List<Location> listed(StepContext context) throws IOException {
        return errors.find(files, context);
    }

    @Override
    public Operator open(StepContext context, List<Location> listed) {
        return new TextReading(this, true, listed, Optional.empty(), context);
    }

    @Override
    public boolean carriesOver() {
        return limit > 0 || (rowNumber.enabled() && !numbersByFile) || repeats();
    }

    boolean repeats() {
        return fields.stream().anyMatch(TextField::repeats);
    }

    @Override
    public Optional<Cutter> cutter() {
        return TextCutter.of(this, true);
    }

    @Override
    public Spread spread(Schema input, Environment environment) {
        return errors.obstacle().orElseGet(() -> SplitsFiles.super.spread(input, environment));
    }

    @Override
    public Schema discover(Environment environment) throws IOException {
        return TextSample.fields(sample(environment));
    }

    @Override
    public Optional<String> doubt(Environment environment) throws IOException {
        return FieldGuesser.doubts(sample(environment));
    }

    private Map<String, FieldGuesser> sample(Environment environment) throws IOException {
        if (content.type() == TextContent.FileType.FIXED) {
            throw new LadleException(
                    "A fixed-width file does not show where its fields are. Type their positions and lengths.");
        }
        Location file = files.someFiles(environment).getFirst();
        try (RecordReader reader = content.open(file, environment, 256)) {
            LineSelector lines = new LineSelector(reader, content.layout(), LineFilter.combined(filters, environment));
            return TextSample.columns(file, lines, content.charset(environment), content.dialect(environment));
        }
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(accepted.check(files.isEmpty()));
        if (!content.compression().isSupported()) {
            findings.add(Finding.unsupported(content.compression().label() + " compression"));
        }
        if (limit > 0 && content.header()) {
            findings.add(Finding.difference("The limit counts rows; Kettle counts header lines too."));
        }
        return findings;
    }

    DelimitedTable table(Environment environment) {
        return DelimitedTable.asSet(content.dialect(environment), fields.size());
    }

    /** The fields that the files hold. */
    Schema columns() {
        return Schema.EMPTY.plus(fields.stream()
                .map(field -> field.definition().toField())
                .map(field -> field.type().isTemporal()
                        ? field.withFormat(field.format().withLocale(dateLocale).withLeniency(lenientDates, false))
                        : field)
                .toList());
    }

    /** Kettle declares the file's size a String in this step. */
    Schema output(Schema passed, Variables variables) {
        return passed.plus(columns().fields())
                .plus(errors.ignored() ? errorFields.ofRow(variables) : List.of())
                .plus(fileName.fields(variables))
                .plus(rowNumber.fields(variables))
                .plus(facts.fields(variables).stream()
                        .map(fact -> fact.type() == ValueType.INTEGER
                                ? Field.of(fact.name(), ValueType.STRING).withSize(9, -1)
                                : fact)
                        .toList());
    }
}
