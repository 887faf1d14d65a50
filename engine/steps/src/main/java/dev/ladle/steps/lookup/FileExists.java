package dev.ladle.steps.lookup;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.EachRow;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Step(
        id = "FileExists",
        title = "File exists",
        folder = Folder.LOOKUP,
        help = "Adds whether the file or folder that each row names exists.")
public record FileExists(
        @Setting(tag = "filenamefield", label = "File name field", kind = Kind.FIELD, required = true)
        String nameField,

        @Setting(
                tag = "resultfieldname",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                initial = "result",
                required = true)
        String resultField,

        @Setting(tag = "includefiletype", label = "Add the type", help = "The text 'file' or 'folder'.")
        boolean includeType,

        @Setting(tag = "filetypefieldname", label = "Type field", kind = Kind.NEW_FIELD, appliesIf = "includeType")
        String typeField,

        @Setting(tag = "addresultfilenames", label = "Add the files to the result")
        boolean addToResult)
        implements PassesValues {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(added(inputs.variables()));
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Operator open(StepContext context) {
        List<Field> added = added(context.variables());
        return new EachRow(context, "FileExistsO01", List.of(nameField), added, names -> {
            String type = typeOf(names.getFirst(), context);
            return Arrays.<@Nullable Object>asList(type != null, type).subList(0, added.size());
        });
    }

    private @Nullable String typeOf(String name, StepContext context) {
        Location file = name.isBlank() ? null : context.locate(name);
        if (file == null || !file.exists()) {
            return null;
        }
        if (file.isFolder()) {
            return "folder";
        }
        if (addToResult) {
            context.addResultFile(file.url());
        }
        return "file";
    }

    private List<Field> added(Variables variables) {
        Field exists = Field.of(variables.expand(resultField), ValueType.BOOLEAN);
        return includeType && !typeField.isEmpty()
                ? List.of(exists, Field.of(variables.expand(typeField), ValueType.STRING))
                : List.of(exists);
    }
}
