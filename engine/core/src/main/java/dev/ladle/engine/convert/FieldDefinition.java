package dev.ladle.engine.convert;

import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.Trim;

/** The usual row of a step's table of fields. Nest it with an empty tag to add columns of your own. */
public record FieldDefinition(
        @Setting(tag = "", label = "Field") TypedField untrimmed,
        @Setting(tag = "trim_type", label = "Trim") Trim trim) {

    public static FieldDefinition of(Field field) {
        Format format = field.format();
        return new FieldDefinition(
                new TypedField(
                        field.name(),
                        field.type(),
                        format.mask(),
                        field.length(),
                        field.precision(),
                        format.currency(),
                        format.decimal(),
                        format.grouping()),
                format.trim());
    }

    public Field toField() {
        Field field = untrimmed.toField();
        return field.withFormat(field.format().withTrim(trim));
    }
}
