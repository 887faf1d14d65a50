package dev.ladle.steps.json;

import dev.ladle.engine.step.DiscoveringPaths.Found;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Proposes fields for sample records, which are trees of Maps and Lists. */
public final class PathProposals {
    public static final int SAMPLE_RECORDS = 1000;
    private static final int MOST_FIELDS = 1000;

    private final Map<String, Field> fieldsByPath = new LinkedHashMap<>();

    private PathProposals() {}

    /** One field for each leaf below {@code root}. An array inside a record is one field of JSON text. */
    public static List<Found> of(String root, List<?> records) {
        PathProposals proposals = new PathProposals();
        records.forEach(record -> proposals.visit(root, "", record));
        Map<String, Field> all = proposals.fieldsByPath;
        // An object that is null in some records is no field of its own.
        List<String> paths = all.keySet().stream()
                .filter(path -> proposals.typeAt(path) != ValueType.NONE
                        || all.keySet().stream().noneMatch(other -> other.startsWith(path + ".")))
                .toList();
        Schema named = Schema.EMPTY.plus(paths.stream().map(all::get).toList());
        return IntStream.range(0, paths.size())
                .mapToObj(i -> new Found(typed(named.field(i)), paths.get(i)))
                .toList();
    }

    private static Field typed(Field field) {
        return field.type() == ValueType.NONE ? field.withType(ValueType.STRING) : field;
    }

    private void visit(String path, String name, @Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            members.forEach((key, member) -> visit(
                    PathSteps.member(path, String.valueOf(key)), (name.isEmpty() ? "" : name + "_") + key, member));
        } else if (fieldsByPath.size() < MOST_FIELDS || fieldsByPath.containsKey(path)) {
            fieldsByPath.put(path, Field.of(name.isEmpty() ? "value" : name, wider(typeAt(path), typeOf(value))));
        }
    }

    private ValueType typeAt(String path) {
        Field known = fieldsByPath.get(path);
        return known == null ? ValueType.NONE : known.type();
    }

    public static ValueType typeOf(@Nullable Object value) {
        return switch (value) {
            case null -> ValueType.NONE;
            case Integer _, Long _ -> ValueType.INTEGER;
            case Double _ -> ValueType.NUMBER;
            case Number _ -> ValueType.BIG_NUMBER;
            case Boolean _ -> ValueType.BOOLEAN;
            case Date _ -> ValueType.DATE;
            default -> ValueType.STRING;
        };
    }

    private static ValueType wider(ValueType one, ValueType other) {
        if (one == ValueType.NONE || other == ValueType.NONE || one == other) {
            return one == ValueType.NONE ? other : one;
        }
        if (!one.isNumeric() || !other.isNumeric()) {
            return ValueType.STRING;
        }
        return one == ValueType.BIG_NUMBER || other == ValueType.BIG_NUMBER ? ValueType.BIG_NUMBER : ValueType.NUMBER;
    }
}
