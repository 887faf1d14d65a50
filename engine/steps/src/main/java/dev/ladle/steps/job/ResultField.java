package dev.ladle.steps.job;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.util.List;

/** A field that result rows are expected to have. The rows bring their own fields, which are the ones that count. */
public record ResultField(
        @Setting(tag = "name", label = "Field", kind = Kind.NEW_FIELD)
        String name,

        @Setting(tag = "type", label = "Type", initial = "String")
        ValueType type,

        @Setting(tag = "length", label = "Length", kind = Kind.LENGTH, absent = "-1")
        int length,

        @Setting(tag = "precision", label = "Precision", kind = Kind.PRECISION, absent = "-1")
        int precision) {

    static List<Field> toFields(List<ResultField> declared) {
        return declared.stream()
                .map(field -> Field.of(field.name, field.type).withSize(field.length, field.precision))
                .toList();
    }
}
