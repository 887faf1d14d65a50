package dev.ladle.steps.lookup;

import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.KeyCondition;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

/** A field that is part of the natural key of a dimension. */
public record DimensionKey(
        @Setting(tag = "lookup", label = "Dimension field", kind = Kind.COLUMN)
        String column,

        @Setting(tag = "name", label = "Stream field", kind = Kind.FIELD)
        String field) {

    KeyCondition condition(KeyCondition.Comparator comparator) {
        return new KeyCondition(column, comparator, field, "");
    }

    ColumnValue value() {
        return new ColumnValue(column, field, false);
    }
}
