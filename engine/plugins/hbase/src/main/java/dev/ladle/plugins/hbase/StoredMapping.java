package dev.ladle.plugins.hbase;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Choice;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/** Reads a mapping from the table in which Spoon keeps those of a namespace. */
final class StoredMapping {
    private StoredMapping() {}

    static TableMapping read(Connection connection, TableName table, String name) throws IOException {
        Result row = row(connection, table, name);
        if (row.isEmpty()) {
            throw new LadleException("No mapping '" + name + "' is stored for the table '" + table + "'.");
        }
        Map<String, String> keys = texts(row, "key");
        if (keys.size() != 1) {
            throw new LadleException("The mapping '" + name + "' has " + keys.size() + " keys.");
        }
        Map.Entry<String, String> key = keys.entrySet().iterator().next();
        Map<String, MappedColumn> byField = new TreeMap<>();
        texts(row, "columns").forEach((place, type) -> {
            MappedColumn column = column(place, type);
            byField.put(column.name(), column);
        });
        // Kettle's fields come in the order of a hash map, and later steps may count on it.
        List<MappedColumn> columns = List.copyOf(new HashMap<>(byField).values());
        return new TableMapping(key.getKey(), choose(KeyType.values(), key.getValue()), columns);
    }

    private static Result row(Connection connection, TableName table, String name) throws IOException {
        TableName store = TableName.valueOf(table.getNamespaceAsString(), "pentaho_mappings");
        try (Admin admin = connection.getAdmin();
                Table mappings = connection.getTable(store)) {
            return admin.tableExists(store)
                    ? mappings.get(new Get(Bytes.toBytes(table.getQualifierAsString() + "," + name)))
                    : Result.EMPTY_RESULT;
        }
    }

    private static Map<String, String> texts(Result row, String family) {
        Map<String, String> texts = new HashMap<>();
        row.getFamilyMap(Bytes.toBytes(family))
                .forEach((column, value) -> texts.put(Bytes.toString(column), Bytes.toString(value)));
        return texts;
    }

    /** The place is {@code family,column,field}, and the type may be a list of values in braces. */
    private static MappedColumn column(String place, String type) {
        String[] parts = place.split(",", 3);
        if (parts.length < 2) {
            throw new LadleException("The mapping's column '" + place + "' has no family.");
        }
        String field = parts.length == 3 ? parts[2] : place;
        return type.startsWith("{")
                ? new MappedColumn(field, parts[0], parts[1], CellType.STRING, type)
                : new MappedColumn(field, parts[0], parts[1], choose(CellType.values(), type), "");
    }

    private static <T extends Choice> T choose(T[] types, String code) {
        return Stream.of(types)
                .filter(type -> type.code().equalsIgnoreCase(code))
                .findFirst()
                .orElseThrow(() -> new LadleException("The mapping has the unknown type '" + code + "'."));
    }
}
