package dev.ladle.steps.documents;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;

/** The settings that the steps which read whole documents have in common. Nest it with an empty tag. */
public record DocumentOptions(
        @Setting(tag = "IsIgnoreEmptyFile", label = "Ignore empty files")
        boolean ignoresEmptyFiles,

        @Setting(tag = "doNotFailIfNoFile", label = "Go on if there is no file", initial = "Y")
        boolean allowsNoFile,

        @Setting(tag = "limit", label = "Limit", help = "The most rows to read; 0 for all.")
        long limit,

        @Setting(tag = "addresultfile", label = "Add files to the result")
        boolean addsToResult,

        @Setting(tag = "include", label = "Add the file name", section = "Added fields")
        boolean addsFileName,

        @Setting(
                tag = "include_field",
                label = "File name field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsFileName",
                required = true)
        String fileNameField,

        @Setting(tag = "rownum", label = "Add the row number")
        boolean addsRowNumber,

        @Setting(
                tag = "rownum_field",
                label = "Row number field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsRowNumber",
                required = true)
        String rowNumberField) {

    List<Field> addedFields(Variables variables) {
        List<Field> added = new ArrayList<>();
        if (addsFileName) {
            added.add(
                    Field.of(variables.expand(fileNameField), ValueType.STRING).withSize(250, -1));
        }
        if (addsRowNumber) {
            added.add(Conversions.of(variables)
                    .newField(variables.expand(rowNumberField), ValueType.INTEGER)
                    .withSize(10, 0));
        }
        return added;
    }
}
