package org.pentaho.di.core.row;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public List<ValueMetaInterface> getValueMetaList() {
        return Collections.unmodifiableList(fields);
    }

    @Override
    public void addValueMeta(ValueMetaInterface field) {
        schema = schema.plus(field.field());
        fields.add(new ValueMeta(schema.fields().getLast(), conversions));
    }

    @Override
    public RowMeta clone() {
        return new RowMeta(schema, conversions);
    }

    @Override
    public String toString() {
        return fields.stream().map(field -> "[" + field + "]").collect(Collectors.joining(", "));
    }
}
