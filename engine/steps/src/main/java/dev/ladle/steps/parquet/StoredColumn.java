package dev.ladle.steps.parquet;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ValueType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReadStore;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/** What makes one field of a Parquet file: a single value, perhaps in a struct, or a whole list or map as JSON text. */
record StoredColumn(MessageType schema, List<String> path, Conversions conversions) {

    /** All of a file's, by their paths with dots. */
    static Map<String, StoredColumn> of(MessageType schema, Conversions conversions) {
        Map<String, StoredColumn> all = new LinkedHashMap<>();
        new StoredColumn(schema, List.of(), conversions).collect(schema, all);
        return all;
    }

    static List<String> below(List<String> path, Type field) {
        return Stream.concat(path.stream(), Stream.of(field.getName())).toList();
    }

    ValueType type() {
        return NestedValues.startsAt(stored()) ? ValueType.STRING : decoder().type();
    }

    List<ColumnDescriptor> leaves() {
        if (stored().isPrimitive()) {
            return List.of(schema.getColumnDescription(path.toArray(String[]::new)));
        }
        return stored().asGroupType().getFields().stream()
                .flatMap(field -> inner(field).leaves().stream())
                .toList();
    }

    /** Gives the next so many rows of a row group. */
    IntFunction<Column> open(ColumnReadStore store) {
        if (NestedValues.startsAt(stored())) {
            return new NestedValues(schema, path, store, conversions)::readAsJson;
        }
        ColumnDecoder decoder = decoder();
        ColumnReader reader = store.getColumnReader(leaves().getFirst());
        return rows -> decoder.read(reader, rows);
    }

    private void collect(GroupType group, Map<String, StoredColumn> all) {
        for (Type field : group.getFields()) {
            StoredColumn column = inner(field);
            if (field.isPrimitive() || NestedValues.startsAt(field)) {
                all.put(String.join(".", column.path), column);
            } else {
                column.collect(field.asGroupType(), all);
            }
        }
    }

    private StoredColumn inner(Type field) {
        return new StoredColumn(schema, below(path, field), conversions);
    }

    private Type stored() {
        return schema.getType(path.toArray(String[]::new));
    }

    private ColumnDecoder decoder() {
        return ColumnDecoder.of(stored().asPrimitiveType(), conversions.wallClock());
    }
}
