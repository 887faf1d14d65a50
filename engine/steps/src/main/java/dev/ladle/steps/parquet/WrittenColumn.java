package dev.ladle.steps.parquet;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;

/** A column of a Parquet file, and the field that fills it. */
public record WrittenColumn(
        @Setting(tag = "name", label = "Field", kind = Kind.FIELD)
        String field,

        @Setting(tag = "path", label = "Column", help = "If empty, the field's name.")
        String column,

        @Setting(tag = "type", label = "Parquet type") ParquetType type,

        @Setting(tag = "precision", label = "Digits", help = "Of a Decimal; 20 if empty.")
        String digits,

        @Setting(tag = "scale", label = "Decimals", help = "Of a Decimal; 0 if empty.")
        String decimals,

        @Setting(tag = "nullable", label = "May be null", initial = "Y")
        boolean nullable,

        @Setting(tag = "default", label = "Default", help = "Replaces a null in a column that may have none.")
        String fallback) {

    /** A column that can hold all values of a field. */
    public static WrittenColumn of(Field field) {
        return new WrittenColumn(field.name(), "", ParquetType.AUTOMATIC, "", "", true, "");
    }
}
