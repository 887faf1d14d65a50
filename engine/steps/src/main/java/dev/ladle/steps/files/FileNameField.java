package dev.ladle.steps.files;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.List;

/** The settings that add the name of its file to each row. Nest it with an empty tag. */
public record FileNameField(
        @Setting(tag = "include", label = "Add the file name")
        boolean enabled,

        @Setting(
                tag = "include_field",
                label = "File name field",
                kind = Kind.NEW_FIELD,
                appliesIf = "enabled",
                required = true)
        String name) {

    /** The field, if it is asked for. */
    public List<Field> fields(Variables variables) {
        return enabled
                ? List.of(Field.of(variables.expand(name), ValueType.STRING).withSize(250, -1))
                : List.of();
    }

    /** The value of {@link #fields}. */
    public List<String> values(Location file) {
        return enabled ? List.of(file.toString()) : List.of();
    }
}
