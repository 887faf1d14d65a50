package dev.ladle.steps.mail;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.steps.files.FileTree;
import dev.ladle.steps.files.Wildcards;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What the Mail step attaches to a row's mail. Nest it with an empty tag. */
public record RowAttachments(
        @Setting(tag = "attachContentFromField", label = "Attach the text of a field instead of files")
        boolean fromField,

        @Setting(
                tag = "attachContentField",
                label = "Content field",
                kind = Kind.FIELD,
                appliesIf = "fromField",
                required = true)
        String contentField,

        @Setting(
                tag = "attachContentFileNameField",
                label = "Field of its name",
                kind = Kind.FIELD,
                appliesIf = "fromField",
                required = true)
        String nameField,

        @Setting(tag = "isFilenameDynamic", label = "Fields name the files", section = "Files")
        boolean placeInRow,

        @Setting(tag = "dynamicFieldname", label = "File or folder field", kind = Kind.FIELD, appliesIf = "placeInRow")
        String placeField,

        @Setting(tag = "dynamicWildcard", label = "Wildcard field", kind = Kind.FIELD, appliesIf = "placeInRow")
        String wildcardField,

        @Setting(
                tag = "sourcefilefoldername",
                label = "File or folder",
                kind = Kind.INPUT_FILE,
                appliesIf = "!placeInRow")
        String place,

        @Setting(
                tag = "sourcewildcard",
                label = "Wildcard",
                help = Wildcards.HELP,
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!placeInRow")
        String wildcard,

        @Setting(tag = "include_subfolders", label = "Include subfolders")
        boolean subfolders,

        @Setting(tag = "zip_files", label = "Zip the files", section = "Zip")
        boolean zips,

        @Setting(tag = "zip_limit_size", label = "Only above (MB)", kind = Kind.VARIABLE_TEXT, appliesIf = "zips")
        String zipAbove,

        @Setting(tag = "zip_name", label = "Name of the archive", kind = Kind.VARIABLE_TEXT, appliesIf = "zips")
        String zipName,

        @Setting(tag = "zipFilenameDynamic", label = "Take that name from a field", appliesIf = "zips")
        boolean zipNameInRow,

        @Setting(
                tag = "dynamicZipFilename",
                label = "Field of the archive's name",
                kind = Kind.FIELD,
                appliesIf = "zipNameInRow")
        String zipNameField) {

    public List<String> fields() {
        return fromField
                ? List.of(contentField, nameField)
                : List.of(
                        placeInRow ? placeField : "",
                        placeInRow ? wildcardField : "",
                        zips && zipNameInRow ? zipNameField : "");
    }

    public List<Attachment> of(UnaryOperator<String> row, Environment environment) throws IOException {
        if (fromField) {
            String content = row.apply(contentField);
            return content.isEmpty() ? List.of() : List.of(Attachment.of(row.apply(nameField), content));
        }
        String source = placeInRow ? row.apply(placeField) : environment.expand(place);
        if (source.isEmpty()) {
            return List.of();
        }
        Predicate<String> names =
                Wildcards.including(placeInRow ? row.apply(wildcardField) : environment.expandPattern(wildcard));
        List<Attachment> files = new ArrayList<>();
        long bytes = 0;
        for (FileTree.Found found : new FileTree(subfolders, true).files(environment.locate(source), names)) {
            files.add(Attachment.of(found.file()));
            bytes += found.file().size();
        }
        return zips && bytes >= environment.wholeNumber("size to zip above", zipAbove, 0) << 20
                ? Attachment.zipped(zipNameInRow ? row.apply(zipNameField) : environment.expand(zipName), files)
                : files;
    }
}
