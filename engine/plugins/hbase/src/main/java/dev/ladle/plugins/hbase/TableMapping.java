package dev.ladle.plugins.hbase;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives a table's key and columns names and types. */
public record TableMapping(
        @Setting(
                tag = "key",
                label = "Key field",
                help = "With a comma after it, each cell is a row of the key, Family, Column, Value and Timestamp."
                        + " The families to read may follow: KEY,sales,stock.")
        String key,

        @Setting(tag = "key_type", label = "Key type") KeyType keyType,

        @Setting(tag = "mapped_columns/mapped_column", label = "Columns")
        List<MappedColumn> columns) {

    static final String NAME_HELP = "One that Spoon saved in HBase. Leave it empty to give one here.";

    // The fields of a mapping of cells.
    static final String FAMILY = "Family";
    static final String COLUMN = "Column";
    static final String VALUE = "Value";
    static final String TIMESTAMP = "Timestamp";
    static final String VISIBILITY = "Visibility";

    String keyName() {
        return key.split(",", -1)[0];
    }

    /** Whether a row stands for one cell. Kettle calls that a tuple mapping. */
    boolean isOfCells() {
        return key.contains(",");
    }

    /** Those that a mapping of cells is limited to. */
    List<String> families() {
        return Stream.of(key.split(",", -1))
                .skip(1)
                .map(String::strip)
                .filter(family -> !family.isEmpty())
                .toList();
    }

    Optional<MappedColumn> find(String name) {
        return columns.stream().filter(column -> column.name().equals(name)).findFirst();
    }

    MappedColumn require(String name) {
        return find(name).orElseThrow(() -> new LadleException("The mapping has no field '" + name + "'."));
    }

    Schema fields() {
        if (keyName().isBlank()) {
            return Schema.EMPTY;
        }
        return Schema.of(Field.of(keyName(), keyType.type()))
                .plus(columns.stream()
                        .filter(column -> !column.name().equals(keyName()))
                        .filter(column -> !(isOfCells() && column.name().equals(VISIBILITY)))
                        .map(column -> Field.of(column.name(), column.cellType().type()))
                        .toList());
    }

    /** @param stored the name of the mapping that takes this one's place, or empty */
    List<Finding> check(String stored) {
        if (!stored.isBlank()) {
            return List.of();
        }
        if (keyName().isBlank()) {
            return List.of(Finding.problem("Name a stored mapping, or give the key field."));
        }
        return columns.stream()
                .filter(column -> column.cellType() == CellType.SERIALIZABLE)
                .map(column -> Finding.unsupported("Column " + column.name() + " as Serializable"))
                .toList();
    }
}
