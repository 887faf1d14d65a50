package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.TypedField;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row of the table of Add constants and of Generate rows. */
public record ConstantField(
        @Setting(tag = "", label = "Field") TypedField definition,

        @Setting(tag = "nullif", label = "Value", leads = true, help = "Empty for null. Variables are not expanded.")
        String value,

        @Setting(
                tag = "set_empty_string",
                label = "Set empty string",
                help = "Gives the empty text instead of the value.")
        boolean emptyString) {

    /** How a step turns the typed text into a value. */
    @FunctionalInterface
    public interface Reader {
        @Nullable
        Object read(Field field, String text);
    }

    /** Rows with no name are skipped. */
    public static Stream<ConstantField> named(List<ConstantField> fields) {
        return fields.stream().filter(field -> !field.definition.name().isEmpty());
    }

    public static List<Finding> check(List<ConstantField> fields) {
        return named(fields)
                .filter(ConstantField::lacksType)
                .map(field -> Finding.problem(field.missingType()))
                .toList();
    }

    public ConstantColumn read(Reader reader) {
        if (lacksType()) {
            throw new LadleException(missingType());
        }
        Field field = definition.toField();
        if (emptyString || value.isEmpty()) {
            return new ConstantColumn(field.type(), emptyString && field.type() == ValueType.STRING ? "" : null);
        }
        return new ConstantColumn(field.type(), reader.read(field, value));
    }

    private boolean lacksType() {
        return definition.type() == ValueType.NONE && !emptyString;
    }

    private String missingType() {
        return "The field '" + definition.name() + "' needs a type.";
    }
}
