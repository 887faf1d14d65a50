package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.text.Dialect;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.text.FieldGuesser;
import dev.ladle.engine.text.TextSample;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.SplitsFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Step(
        id = "CsvInput",
        title = "CSV file input",
        folder = Folder.INPUT,
        help = "Reads delimited text from a file, or from each file that the incoming rows name."
                + " Columns are matched to fields by name if the header names them all, or else by position.",
        // Any kind of line end is read, whatever the format says.
        inert = {"buffer_size", "format"})
public record CsvInput(
        @Setting(tag = "filename", label = "File", kind = Kind.INPUT_FILE, tab = "File")
        String file,

        @Setting(
                tag = "separator",
                label = "Separator",
                help = "One or more characters. $[09] is a tab.",
                kind = Kind.VARIABLE_TEXT,
                initial = ",",
                suggestions = {",", ";", "|", "$[09]"})
        String separator,

        @Setting(
                tag = "enclosure",
                label = "Enclosure",
                help = "Surrounds values that hold the separator or a line break. Doubled, it stands for itself.",
                kind = Kind.VARIABLE_TEXT,
                initial = "\"",
                suggestions = {"\"", "'"})
        String enclosure,

        @Setting(tag = "encoding", label = "Encoding", help = "UTF-8 if empty.", kind = Kind.ENCODING)
        String encoding,

        @Setting(tag = Setting.LADLE, label = "File") Clutter clutter,

        @Setting(tag = "header", label = "Header row", help = "The first row is skipped.", initial = "Y")
        boolean header,

        @Setting(tag = "fields/field", label = "Fields", section = "Fields")
        List<FieldDefinition> fields,

        @Setting(
                tag = "filename_field",
                label = "File name field",
                help = "With incoming rows, the files that this field names are read in place of File.",
                kind = Kind.FIELD,
                tab = "Options",
                section = "Files from incoming rows")
        String fileField,

        @Setting(tag = "include_filename", label = "Add the file name to each row", appliesIf = "fileField")
        boolean includesFile,

        @Setting(
                tag = "rownum_field",
                label = "Row number field",
                help = "Counts from 1 in each file.",
                kind = Kind.NEW_FIELD,
                section = "Reading")
        String rowNumberField,

        @Setting(
                tag = "lazy_conversion",
                label = "Lazy conversion",
                help = "Parses a value only when a step reads it. A bad value then fails that step, or none.")
        boolean lazy,

        @Setting(
                tag = "parallel",
                label = "Share the file among copies",
                help = "Each copy of the step reads a part. A single copy already uses all cores.")
        boolean parallel,

        @Setting(
                tag = "newline_possible",
                label = "Line breaks in values that are not enclosed",
                help = "A row that lacks fields goes on in the next line. Enclosed line breaks are always read.",
                appliesIf = "!parallel",
                initial = "N",
                absent = "Y")
        boolean continuesLines,

        @Setting(tag = "add_filename_result", label = "Add files to the result")
        boolean addsToResult)
        implements SplitsFiles.Single, Discovering {

    /** What a spreadsheet leaves around its table. */
    public record Clutter(
            @Setting(
                    tag = "rows_above",
                    label = "Rows above the table",
                    help =
                            "Such as a title. They are skipped, and empty lines do not count. Kettle lacks this setting.")
            int rowsAbove,

            @Setting(
                    tag = "skip_empty_rows",
                    label = "Skip rows of only separators",
                    help = "Otherwise each gives a row of nulls. Kettle lacks this setting.")
            boolean skipsEmptyRows) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.variables());
    }

    @Override
    public Schema rejected(StepInputs inputs) {
        return output(inputs);
    }

    @Override
    public Optional<Cutter> cutter() {
        return Optional.of(new CsvCutter(this));
    }

    @Override
    public Operator open(StepContext context, List<Location> listed) {
        return open(context);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Operator open(StepContext context) {
        if (fileField.isEmpty() && context.expand(file).isBlank()) {
            throw new LadleException("No file is named. Set File, or a File name field.");
        }
        return new CsvReading(this, context);
    }

    @Override
    public Schema discover(Environment environment) throws IOException {
        return TextSample.fields(sample(environment));
    }

    @Override
    public Optional<String> doubt(Environment environment) throws IOException {
        Optional<String> shape = CsvProposer.betterShape(
                environment.locate(environment.expand(file)),
                charset(environment),
                dialect(environment),
                clutter.rowsAbove());
        return shape.isPresent() ? shape : FieldGuesser.doubts(sample(environment));
    }

    private Map<String, FieldGuesser> sample(Environment environment) throws IOException {
        return TextSample.columns(
                environment.locate(environment.expand(file)),
                charset(environment),
                dialect(environment),
                clutter.rowsAbove(),
                header);
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>();
        if (file.isBlank() && fileField.isEmpty()) {
            findings.add(Finding.problem("No file is named."));
        }
        if (fields.isEmpty()) {
            findings.add(Finding.problem("No fields are listed. Get Fields finds them in the file."));
        }
        if (!fileField.isEmpty() && header) {
            findings.add(Finding.difference("Kettle can stop at a file that has no rows; Ladle reads the rest."));
        }
        return findings;
    }

    /** The fields that the file holds. */
    Schema columns(Variables variables) {
        String charset = variables.expand(encoding);
        return Schema.EMPTY.plus(fields.stream()
                .map(FieldDefinition::toField)
                .map(field -> field.type() == ValueType.NONE ? field.withType(ValueType.STRING) : field)
                .map(field -> field.withFormat(field.format().withEncoding(charset)))
                .toList());
    }

    Schema output(Variables variables) {
        Schema output = columns(variables);
        if (addsFileName()) {
            output = output.plus(Field.of(fileField, ValueType.STRING));
        }
        if (!rowNumberField.isEmpty()) {
            output = output.plus(Conversions.of(variables)
                    .newField(rowNumberField, ValueType.INTEGER)
                    .withSize(10, 0));
        }
        return output;
    }

    boolean addsFileName() {
        return includesFile && !fileField.isEmpty();
    }

    Dialect dialect(Environment environment) {
        return new Dialect(environment.expand(separator), environment.expand(enclosure));
    }

    Charset charset(Environment environment) {
        return Encodings.named(environment.expand(encoding));
    }
}
