package dev.ladle.dataservice.step;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;

/** A field that a SQL step puts out. */
public record NamedType(
        @Setting(tag = "name", label = "Name", kind = Kind.NEW_FIELD, required = true)
        String name,

        @Setting(tag = "type", label = "Type", initial = "String")
        ValueType type) {

    public static List<NamedType> of(Schema schema) {
        return schema.fields().stream()
                .map(field -> new NamedType(field.name(), field.type()))
                .toList();
    }

    static Schema schema(List<NamedType> fields) {
        return Schema.EMPTY.plus(
                fields.stream().map(field -> Field.of(field.name, field.type)).toList());
    }
}
