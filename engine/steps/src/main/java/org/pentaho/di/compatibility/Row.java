package org.pentaho.di.compatibility;

import dev.ladle.engine.value.Schema;
import java.util.Arrays;

/** A row in compatibility mode. */
public final class Row {
    private final Schema schema;
    private final Value[] values;

    public Row(Schema schema, Object[] row) {
        this.schema = schema;
        this.values = new Value[schema.size()];
        Arrays.setAll(values, index -> new Value(schema.field(index), "".equals(row[index]) ? null : row[index]));
    }

    public int size() {
        return values.length;
    }

    public Value getValue(int index) {
        return values[index];
    }

    public int searchValueIndex(String name) {
        return schema.indexOf(name);
    }

    public Value searchValue(String name) {
        return schema.indexOf(name) < 0 ? null : values[schema.indexOf(name)];
    }

    public String[] getFieldNames() {
        return schema.names().toArray(String[]::new);
    }

    @Override
    public String toString() {
        return Arrays.stream(values)
                .map(value -> value.getName() + "=" + value)
                .toList()
                .toString();
    }
}
