package dev.ladle.plugins.hbase;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.util.Bytes;

/** A column of a table, as a field. */
public record MappedColumn(
        @Setting(tag = "alias", label = "Field", required = true)
        String name,

        @Setting(tag = "column_family", label = "Family") String family,

        @Setting(tag = "column_name", label = "Column", help = "After @@@binary@@@, bytes may be written as \\x0A.")
        String column,

        @Setting(tag = "type", label = "Type") CellType cellType,

        @Setting(
                tag = "indexed_vals",
                label = "Allowed values",
                help = "For a String: with commas between them. Reading any other is an error.")
        String allowed) {

    private static final String BINARY_NAME = "@@@binary@@@";

    static byte[] qualifier(String column) {
        return column.startsWith(BINARY_NAME)
                ? Bytes.toBytesBinary(column.substring(BINARY_NAME.length()))
                : Bytes.toBytes(column);
    }

    Encoding encoding() {
        if (cellType != CellType.STRING || allowed.isBlank()) {
            return cellType;
        }
        return new OneOf(Stream.of(allowed.replaceAll("[{}]", "").split(",", -1))
                .map(String::strip)
                .toList());
    }

    private record OneOf(List<String> values) implements Encoding {
        @Override
        public ValueType type() {
            return ValueType.STRING;
        }

        @Override
        public byte[] encode(Object value) {
            return CellType.STRING.encode(value);
        }

        @Override
        public Object decode(byte[] bytes) {
            String text = CellType.STRING.decode(bytes).toString().strip();
            if (!values.contains(text)) {
                throw new LadleException(RowErrors.quote(text) + " is not among the mapping's allowed values.");
            }
            return text;
        }
    }
}
