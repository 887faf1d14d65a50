package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.memory.MemoryBudget;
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
import dev.ladle.engine.text.FieldGuesser;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.documents.Sharers;
import dev.ladle.steps.files.AcceptedFiles;
import dev.ladle.steps.files.FileFacts;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.files.ReadErrors;
import dev.ladle.steps.files.RowNumber;
import dev.ladle.steps.files.SplitsFiles;
import dev.ladle.steps.sheets.Book;
import dev.ladle.steps.sheets.SheetSample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

@Step(
        id = "ExcelInput",
        title = "Microsoft Excel input",
        folder = Folder.INPUT,
        help = "Reads sheets of .xls, .xlsx and .ods workbooks. Columns are matched to fields by position.",
        // A workbook itself says what format and encoding it has. Kettle writes no warning files.
        inert = {"spreadsheet_type", "/encoding", "bad_line_files_destination_directory", "bad_line_files_extension"})
public record ExcelInput(
        @Setting(tag = "", label = "Files", tab = "Files") FileList files,

        @Setting(tag = "password", label = "Password", kind = Kind.PASSWORD)
        String password,

        @Setting(tag = "", label = "Files from an earlier step", section = "Files from an earlier step")
        AcceptedFiles accepted,

        @Setting(
                tag = "sheets/sheet",
                label = "Sheets",
                help = "With none, or one that has no name, all sheets are read.",
                tab = "Sheets")
        List<Sheet> sheets,

        @Setting(tag = "header", label = "Header row", help = "The first row is skipped.", initial = "Y")
        boolean header,

        @Setting(tag = "noempty", label = "Skip empty rows", absent = "Y")
        boolean skipsEmptyRows,

        @Setting(tag = "stoponempty", label = "Stop at an empty row", help = "Goes on with the next sheet.")
        boolean stopsAtEmptyRow,

        @Setting(tag = "limit", label = "Limit", help = "The most rows to read; 0 for all.")
        long limit,

        @Setting(tag = "fields/field", label = "Fields", tab = "Fields")
        List<SheetField> fields,

        @Setting(
                tag = "strict_types",
                label = "Strict types",
                help = "A cell of another type than its field is an error.",
                tab = "Errors")
        boolean strict,

        @Setting(tag = "", label = "Errors") ReadErrors errors,

        @Setting(tag = "filefield", label = "File name field", kind = Kind.NEW_FIELD, tab = "Added fields")
        String fileField,

        @Setting(tag = "sheetfield", label = "Sheet name field", kind = Kind.NEW_FIELD)
        String sheetField,

        @Setting(tag = "sheetrownumfield", label = "Sheet row number field", kind = Kind.NEW_FIELD)
        String sheetRowField,

        @Setting(tag = "rownumfield", label = "Row number field", kind = Kind.NEW_FIELD)
        String rowNumberField,

        @Setting(tag = "add_to_result_filenames", label = "Add files to the result", absent = "Y")
        boolean addsToResult,

        @Setting(tag = "", label = "File fields", tab = "File fields")
        FileFacts facts)
        implements SplitsFiles, Discovering {

    public record Sheet(
            @Setting(tag = "name", label = "Sheet", kind = Kind.VARIABLE_TEXT)
            String name,

            @Setting(tag = "startrow", label = "Start row", help = "From 0.")
            int startRow,

            @Setting(tag = "startcol", label = "Start column", help = "From 0.")
            int startColumn) {}

    public record SheetField(
            @Setting(tag = "", label = "Field") FieldDefinition definition,

            @Setting(tag = "repeat", label = "Repeat", help = "An empty cell takes the value of the row before.")
            boolean repeats) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.variables());
    }

    @Override
    public Schema rejected(StepInputs inputs) {
        return output(inputs);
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
    public boolean carriesOver() {
        return limit > 0 || !rowNumberField.isEmpty();
    }

    @Override
    public Spread spread(Schema input, Environment environment) {
        return errors.obstacle().orElseGet(() -> SplitsFiles.super.spread(input, environment));
    }

    @Override
    public Operator open(StepContext context, List<Location> listed) {
        if (fields.isEmpty()) {
            throw new LadleException("No fields are listed. Get Fields finds them in the workbook.");
        }
        return Operator.inOrder(
                (in, out) -> new ExcelReading(this, context, out).readAll(accepted.or(listed, in, context)));
    }

    @Override
    public Schema discover(Environment environment) throws IOException {
        return sampled(environment, (sample, sheet) -> sample.fields(sheet.startRow, sheet.startColumn, header));
    }

    @Override
    public Optional<String> doubt(Environment environment) throws IOException {
        return FieldGuesser.summary(
                sampled(environment, (sample, sheet) -> sample.doubts(sheet.startRow, sheet.startColumn, header)));
    }

    private <T> T sampled(Environment environment, BiFunction<SheetSample, Sheet, T> question) throws IOException {
        Location file = files.someFiles(environment).getFirst();
        try (Book book = openBook(file, environment, MemoryBudget.OF_THIS_JVM)) {
            Sheet sheet = sheetsIn(book, environment, _ -> {}).stream()
                    .findFirst()
                    .orElseThrow(() -> new LadleException(file + " has none of the listed sheets."));
            return question.apply(SheetSample.of(book, sheet.name), sheet);
        }
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(accepted.check(files.isEmpty()));
        if (fields.stream()
                .map(field -> field.definition.toField())
                .anyMatch(field ->
                        field.type().isTemporal() && field.format().mask().matches("[yMdHms]+"))) {
            findings.add(Finding.difference(
                    "A number such as 20200131 is read by the date's mask; Kettle gives a day in 1970."));
        }
        return findings;
    }

    Book openBook(Location file, Environment environment, MemoryBudget budget) throws IOException {
        return Book.open(file, Passwords.resolve(password, environment.variables()), budget);
    }

    /** A running step reads on all its cores. */
    Book openBook(Location file, StepContext context, MemoryBudget budget) throws IOException {
        return Book.open(file, Passwords.resolve(password, context.variables()), budget, Sharers.of(context));
    }

    /** The sheets to read, under the names that they have in this workbook. */
    List<Sheet> sheetsIn(Book book, Environment environment, Consumer<String> missing) throws IOException {
        List<String> names = book.sheets();
        if (sheets.isEmpty() || (sheets.size() == 1 && sheets.getFirst().name.isEmpty())) {
            Sheet start = sheets.isEmpty() ? new Sheet("", 0, 0) : sheets.getFirst();
            return names.stream().map(name -> start(name, start)).toList();
        }
        List<Sheet> found = new ArrayList<>();
        for (Sheet sheet : sheets) {
            String wanted = environment.expand(sheet.name);
            names.stream()
                    .filter(wanted::equalsIgnoreCase)
                    .findFirst()
                    .ifPresentOrElse(name -> found.add(start(name, sheet)), () -> missing.accept(wanted));
        }
        return found;
    }

    private static Sheet start(String name, Sheet like) {
        return new Sheet(name, Math.max(0, like.startRow), Math.max(0, like.startColumn));
    }

    Schema output(Variables variables) {
        return Schema.EMPTY
                .plus(fields.stream()
                        .map(field -> field.definition.untrimmed().toField())
                        .toList())
                .plus(Stream.of(fileField, sheetField)
                        .filter(name -> !name.isEmpty())
                        .map(name -> Field.of(name, ValueType.STRING).withSize(250, -1))
                        .toList())
                .plus(Stream.of(sheetRowField, rowNumberField)
                        .filter(name -> !name.isEmpty())
                        .map(name -> RowNumber.counter(name, variables))
                        .toList())
                .plus(facts.fields(variables));
    }
}
