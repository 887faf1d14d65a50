package dev.ladle.steps.files;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.Arrays;
import java.util.List;

/** The settings that number the rows of an input step. Nest it with an empty tag. */
public record RowNumber(
        @Setting(tag = "rownum", label = "Add the row number")
        boolean enabled,

        @Setting(
                tag = "rownum_field",
                label = "Row number field",
                kind = Kind.NEW_FIELD,
                appliesIf = "enabled",
                required = true)
        String name) {

    /** An Integer field as Kettle declares its counters. */
    public static Field counter(String name, Variables variables) {
        return Conversions.of(variables)
                .newField(variables.expand(name), ValueType.INTEGER)
                .withSize(10, 0);
    }

    public static Column from(long first, int size) {
        long[] numbers = new long[size];
        Arrays.setAll(numbers, row -> first + row);
        return LongColumn.of(numbers);
    }

    /** The field, if it is asked for. */
    public List<Field> fields(Variables variables) {
        return enabled ? List.of(counter(name, variables)) : List.of();
    }

    /** The value of {@link #fields}. */
    public List<Long> values(long number) {
        return enabled ? List.of(number) : List.of();
    }
}
