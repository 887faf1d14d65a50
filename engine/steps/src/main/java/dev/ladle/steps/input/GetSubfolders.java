package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.files.BoxedRows;
import dev.ladle.steps.files.FileTree;
import dev.ladle.steps.files.Listing;
import dev.ladle.steps.files.NamedFile;
import dev.ladle.steps.files.RowNumber;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

@Step(
        id = "GetSubFolders",
        title = "Get subfolder names",
        folder = Folder.INPUT,
        help = "Gives a row for each folder below the given ones, at any depth.")
public record GetSubfolders(
        @Setting(tag = "foldername_dynamic", label = "Take the folder from a field")
        boolean inField,

        @Setting(
                tag = "foldername_field",
                label = "Folder field",
                kind = Kind.FIELD,
                appliesIf = "inField",
                required = true)
        String folderField,

        @Setting(tag = "file", interleaved = true, label = "Folders", appliesIf = "!inField")
        List<Parent> folders,

        @Setting(tag = "limit", label = "Limit", help = "The most rows to give; 0 for all.")
        long limit,

        @Setting(tag = "", label = "Row number") RowNumber rowNumber)
        implements StepSettings {
    private static final List<Listing.Named> FACTS = List.of(
            Listing.PATH.as("folderName"),
            Listing.NAME.as("short_folderName"),
            Listing.FOLDER.as("path"),
            Listing.HIDDEN.as("ishidden"),
            Listing.READABLE.as("isreadable"),
            Listing.WRITABLE.as("iswriteable"),
            Listing.MODIFIED.as("lastmodifiedtime"),
            Listing.URI.as("uri"),
            Listing.ROOT_URI.as("rooturi"),
            Listing.CHILDREN.as("childrens"));

    public record Parent(
            @Setting(tag = "name", label = "Folder", kind = Kind.FOLDER)
            String name,

            @Setting(tag = "file_required", label = "Required", help = "The step fails if the folder is missing.")
            boolean required) {}

    @Override
    public Schema output(StepInputs inputs) {
        return Listing.output(inField ? inputs.main() : Schema.EMPTY, FACTS, rowNumber, inputs.variables());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Operator open(StepContext context) {
        List<Location> listed = new ArrayList<>();
        for (Parent parent : inField ? List.<Parent>of() : folders) {
            String name = context.expand(parent.name);
            if (!name.isBlank()) {
                listed.add(context.locate(name));
                if (parent.required && !listed.getLast().isFolder()) {
                    throw new LadleException("There is no folder " + listed.getLast() + ", which is required.");
                }
            }
        }
        return Operator.inOrder((in, out) -> {
            Schema output = Listing.output(inField ? in.schema() : Schema.EMPTY, FACTS, rowNumber, context.variables());
            BoxedRows rows = new BoxedRows(output, limit, context, out);
            if (inField) {
                rows.addAll(
                        NamedFile.namedBy(in, context.expand(folderField), context),
                        parent -> addBelow(List.of(parent.file()), parent.row(), rows));
            } else {
                addBelow(listed, NamedFile.NO_ROW, rows);
                rows.flush();
            }
        });
    }

    /** As in Kettle, they are sorted by their whole paths. */
    private void addBelow(List<Location> parents, Batch incoming, BoxedRows rows) throws IOException {
        List<Location> found = new ArrayList<>();
        for (Location parent : parents) {
            if (parent.isFolder()) {
                new FileTree(true, true)
                        .below(parent).stream()
                                .map(FileTree.Found::file)
                                .filter(Location::isFolder)
                                .forEach(found::add);
            }
        }
        found.sort(Comparator.comparing(Location::url));
        for (Location folder : found) {
            Listing.add(folder, incoming, FACTS, rowNumber, rows);
        }
    }
}
