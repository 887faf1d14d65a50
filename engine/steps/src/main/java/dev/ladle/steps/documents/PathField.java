package dev.ladle.steps.documents;

import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.variable.Variables;

/** A row of the table of fields of JSON input and YAML input. */
public record PathField(
        @Setting(tag = "", label = "Field") FieldDefinition definition,

        @Setting(tag = "path", label = "Path", leads = true, kind = Kind.PATH)
        String path,

        @Setting(tag = "repeat", label = "Repeat", help = "A null takes the value of the row before.")
        boolean repeats) {

    Field toField(Variables variables) {
        Field field = definition.toField();
        return field.named(variables.expand(field.name()));
    }
}
