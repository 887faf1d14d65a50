package dev.ladle.dataservice.parse;

import dev.ladle.dataservice.expression.SqlCasts;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Map;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlNode;

/** Turns {@code CAST(value, 'TYPE', sizes...)}, as {@link Dialect} spells it, into conversions of the library. */
record CastCalls(LibraryCalls calls, StandardText text) {
    private static final Map<ValueType, List<String>> NAMES = Map.of(
            ValueType.STRING, List.of("VARCHAR", "CHAR", "CHARACTER", "NVARCHAR", "TEXT", "STRING"),
            ValueType.INTEGER, List.of("INTEGER", "INT", "BIGINT", "SMALLINT", "TINYINT"),
            ValueType.NUMBER, List.of("DOUBLE", "FLOAT", "REAL", "NUMBER"),
            ValueType.BIG_NUMBER, List.of("DECIMAL", "NUMERIC", "BIGNUMBER"),
            ValueType.BOOLEAN, List.of("BOOLEAN"),
            ValueType.DATE, List.of("DATE"),
            ValueType.TIMESTAMP, List.of("TIMESTAMP", "DATETIME"),
            ValueType.BINARY, List.of("BINARY", "VARBINARY", "BLOB"));

    SqlNode of(SqlCall cast, List<SqlNode> operands) {
        if (operands.size() < 2 || !(operands.get(1) instanceof SqlCharStringLiteral name)) {
            throw text.error(cast, "A value is converted with CAST(value AS type).");
        }
        ValueType type = type(name);
        SqlNode value = calls.call(SqlCasts.functionTo(type), cast, operands.subList(0, 1));
        boolean sized = operands.size() > 2;
        if (type == ValueType.DATE) {
            return calls.call("DATE", cast, List.of(value));
        }
        if (type == ValueType.STRING && sized) {
            return calls.call("LEFT", cast, List.of(value, operands.get(2)));
        }
        if (operands.size() > 3 || (type == ValueType.BIG_NUMBER && sized)) {
            return calls.call(
                    "ROUND",
                    cast,
                    List.of(value, operands.size() > 3 ? operands.get(3) : LibraryCalls.integer(0, cast)));
        }
        return value;
    }

    private ValueType type(SqlCharStringLiteral literal) {
        String name = literal.getValueAs(String.class);
        List<String> all =
                NAMES.values().stream().flatMap(List::stream).sorted().toList();
        return NAMES.entrySet().stream()
                .filter(entry -> entry.getValue().contains(name))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow(() -> text.error(literal, "There is no type " + name + "." + Spelling.hint(name, all)));
    }
}
