package dev.ladle.steps.input;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.files.BoxedRows;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.files.Listing;
import dev.ladle.steps.files.NamedFile;
import dev.ladle.steps.files.RowNumber;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

@Step(
        id = "GetFileNames",
        title = "Get file names",
        folder = Folder.INPUT,
        help = "Gives a row for each file or folder that is found, with its name, size and time.")
public record GetFileNames(
        @Setting(tag = "filefield", label = "Take the file or folder from a field", tab = "Files")
        boolean inField,

        @Setting(
                tag = "filename_Field",
                label = "File or folder field",
                kind = Kind.FIELD,
                appliesIf = "inField",
                required = true)
        String nameField,

        @Setting(tag = "wildcard_Field", label = "Wildcard field", kind = Kind.FIELD, appliesIf = "inField")
        String wildcardField,

        @Setting(tag = "exclude_wildcard_Field", label = "Exclude field", kind = Kind.FIELD, appliesIf = "inField")
        String excludeField,

        @Setting(tag = "dynamic_include_subfolders", label = "Subfolders", appliesIf = "inField")
        boolean subfolders,

        @Setting(tag = "", label = "Files", appliesIf = "!inField")
        FileList files,

        @Setting(tag = "filter/filterfiletype", label = "List", tab = "Options")
        Wanted wanted,

        @Setting(tag = "doNotFailIfNoFile", label = "Go on if there is no file", help = "Even if a file is required.")
        boolean allowsNoFile,

        @Setting(tag = "limit", label = "Limit", help = "The most rows to give; 0 for all.")
        long limit,

        @Setting(tag = "isaddresult", label = "Add files to the result", absent = "Y")
        boolean addsToResult,

        @Setting(tag = "", label = "Row number") RowNumber rowNumber)
        implements StepSettings {
    private static final List<Listing.Named> FACTS = List.of(
            Listing.PATH.as("filename"),
            Listing.NAME.as("short_filename"),
            Listing.FOLDER.as("path"),
            Listing.TYPE.as("type"),
            Listing.EXISTS.as("exists"),
            Listing.HIDDEN.as("ishidden"),
            Listing.READABLE.as("isreadable"),
            Listing.WRITABLE.as("iswriteable"),
            Listing.MODIFIED.as("lastmodifiedtime"),
            Listing.SIZE.as("size"),
            Listing.EXTENSION.as("extension"),
            Listing.URI.as("uri"),
            Listing.ROOT_URI.as("rooturi"));

    public enum Wanted implements AnnotatedChoice {
        @Option(code = "all_files", label = "Files and folders")
        ALL,
        @Option(code = "only_files", label = "Only files")
        FILES,
        @Option(code = "only_folders", label = "Only folders")
        FOLDERS;

        boolean takes(Location found) {
            return this == ALL || found.isFolder() == (this == FOLDERS);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return Listing.output(inField ? inputs.main() : Schema.EMPTY, FACTS, rowNumber, inputs.variables());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        List<Location> listed = inField ? List.of() : listed(context);
        return Operator.inOrder((in, out) -> {
            Schema output = Listing.output(inField ? in.schema() : Schema.EMPTY, FACTS, rowNumber, context.variables());
            BoxedRows rows = new BoxedRows(output, limit, context, out);
            rows.addAll(inField ? NamedFile.eachRow(in) : List.of(NamedFile.NO_ROW), row -> {
                for (Location file : inField ? namedBy(row, context).find(context, wanted::takes) : listed) {
                    if (addsToResult && !rows.isFull()) {
                        context.addResultFile(file.url());
                    }
                    Listing.add(file, row, FACTS, rowNumber, rows);
                }
            });
        });
    }

    private List<Location> listed(StepContext context) throws IOException {
        List<FileList.Entry> missing = new ArrayList<>();
        List<Location> found = files.find(context, wanted::takes, missing::add);
        boolean isExcused = missing.isEmpty() || (allowsNoFile && found.isEmpty());
        return isExcused ? found : files.find(context, wanted::takes);
    }

    private FileList namedBy(Batch row, Environment environment) {
        Conversions conversions = Conversions.of(environment.variables());
        UnaryOperator<String> value = field ->
                field.isEmpty() ? "" : conversions.text(row, row.schema().require(field), 0);
        return new FileList(List.of(new FileList.Entry(
                value.apply(nameField), value.apply(wildcardField), value.apply(excludeField), false, subfolders)));
    }
}
