package dev.ladle.engine.database;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.util.List;

/** A column that is written with a field of the stream. */
public record ColumnValue(
        @Setting(tag = "name", label = "Table field", kind = Kind.COLUMN)
        String column,

        @Setting(
                tag = "rename",
                label = "Stream field",
                kind = Kind.FIELD,
                help = "If empty, the field of the column's name.")
        String source,

        @Setting(tag = "update", label = "Update", absent = "Y", help = "Otherwise the value is only inserted.")
        boolean updated) {

    public String field() {
        return source.isEmpty() ? column : source;
    }

    public static List<String> columns(List<ColumnValue> values) {
        return values.stream().map(ColumnValue::column).toList();
    }

    /** The fields of the input, under the names of their columns. */
    public static Schema fields(List<ColumnValue> values, Schema input) {
        return new Schema(values.stream()
                .map(value -> input.field(value.field()).named(value.column()))
                .toList());
    }

    /** The values of some rows, under the names of their columns. */
    public static Batch of(List<ColumnValue> values, Batch rows, RowErrors errors) {
        int[] sources =
                rows.schema().require(values.stream().map(ColumnValue::field).toList());
        return rows.select(fields(values, rows.schema()), sources).parsed(errors);
    }
}
