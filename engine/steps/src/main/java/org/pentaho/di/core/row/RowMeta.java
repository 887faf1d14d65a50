package org.pentaho.di.core.row;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

public final class RowMeta implements RowMetaInterface {
    private final List<ValueMetaInterface> fields = new ArrayList<>();
    private final Conversions conversions;
    private Schema schema;

    public RowMeta() {
        this(Schema.EMPTY, Conversions.of(Variables.NONE));
    }

    public RowMeta(Schema schema, Conversions conversions) {
        this.schema = schema;
        this.conversions = conversions;
        schema.fields().forEach(field -> fields.add(new ValueMeta(field, conversions)));
    }

    /** The same instance until the code changes a field, which it can do at any time. */
    @Override
    public Schema schema() {
        boolean same = schema.size() == fields.size();
        for (int i = 0; same && i < fields.size(); i++) {
            same = Objects.equals(fields.get(i).field(), schema.field(i));
        }
        if (!same) {
            schema = new Schema(fields.stream().map(ValueMetaInterface::field).toList());
        }
        return schema;
    }

    @Override
    public List<ValueMetaInterface> getValueMetaList() {
        return fields;
    }

    @Override
    public RowMeta clone() {
        return new RowMeta(schema(), conversions);
    }

    @Override
    public String toString() {
        return fields.stream().map(field -> "[" + field + "]").collect(Collectors.joining(", "));
    }
}
