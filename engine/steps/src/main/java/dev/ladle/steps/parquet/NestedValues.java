package dev.ladle.steps.parquet;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.WallClock;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.json.JsonText;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.parquet.column.ColumnReadStore;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** One node of a list or a map in a row group. It puts values together from its leaf columns, by their levels. */
final class NestedValues {
    private final Type type;
    private final int definition;
    private final int repetition;
    private final Conversions conversions;
    private final List<NestedValues> children = new ArrayList<>();
    private final List<ColumnReader> leaves = new ArrayList<>();
    private final @Nullable ColumnDecoder decoder;

    NestedValues(MessageType schema, List<String> path, ColumnReadStore store, Conversions conversions) {
        String[] names = path.toArray(String[]::new);
        this.type = schema.getType(names);
        this.definition = schema.getMaxDefinitionLevel(names);
        this.repetition = schema.getMaxRepetitionLevel(names);
        this.conversions = conversions;
        this.decoder = type.isPrimitive() ? ColumnDecoder.of(type.asPrimitiveType(), conversions.wallClock()) : null;
        if (type.isPrimitive()) {
            leaves.add(store.getColumnReader(schema.getColumnDescription(names)));
        } else {
            for (Type field : type.asGroupType().getFields()) {
                children.add(new NestedValues(schema, StoredColumn.below(path, field), store, conversions));
                leaves.addAll(children.getLast().leaves);
            }
        }
    }

    /** Whether the node is read as a whole, and not as the columns below it. */
    static boolean startsAt(Type type) {
        return type.isRepetition(Type.Repetition.REPEATED) || wrapsItems(type);
    }

    Column readAsJson(int rows) {
        ColumnBuilder.Texts texts = new ColumnBuilder.Texts(rows);
        for (int row = 0; row < rows; row++) {
            Object value = next();
            texts.add(value == null ? null : JsonText.of(value));
        }
        return texts.build();
    }

    private @Nullable Object next() {
        boolean repeats = type.isRepetition(Type.Repetition.REPEATED);
        if (leaves.getFirst().getCurrentDefinitionLevel() < definition) {
            leaves.forEach(ColumnReader::consume);
            return repeats ? List.of() : null;
        }
        if (!repeats) {
            return present();
        }
        List<@Nullable Object> items = new ArrayList<>();
        do {
            items.add(present());
        } while (leaves.getFirst().getCurrentRepetitionLevel() == repetition);
        return items;
    }

    private @Nullable Object present() {
        if (decoder != null) {
            return leaf(decoder);
        }
        if (wrapsItems(type)) {
            NestedValues repeated = children.getFirst();
            List<?> items = (List<?>) Objects.requireNonNull(repeated.next());
            return isList(type) ? elements(repeated.type, items) : entries(items);
        }
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        children.forEach(child -> members.put(child.type.getName(), child.next()));
        return members;
    }

    private @Nullable Object leaf(ColumnDecoder values) {
        Object value = values.read(leaves.getFirst(), 1).value(values.type(), 0);
        return switch (value) {
            case byte[] bytes -> Base64.getEncoder().encodeToString(bytes);
            case Double number when !Double.isFinite(number) -> number.toString();
            case Instant day
            when values.type() == ValueType.DATE ->
                LocalDate.ofEpochDay(WallClock.epochDay(conversions.wallClock().toLocal(day.toEpochMilli())));
            case null, default -> value;
        };
    }

    /** Each element has a group of its own around it, except in the layouts of older writers. */
    private List<?> elements(Type repeated, List<?> items) {
        boolean wrapped = !repeated.isPrimitive()
                && repeated.asGroupType().getFieldCount() == 1
                && !repeated.asGroupType().getType(0).isRepetition(Type.Repetition.REPEATED)
                && !List.of("array", type.getName() + "_tuple").contains(repeated.getName());
        return wrapped ? items.stream().map(item -> members(item).getFirst()).toList() : items;
    }

    private static Map<String, @Nullable Object> entries(List<?> items) {
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        for (Object item : items) {
            List<?> pair = members(item);
            Object key = pair.getFirst();
            entries.put(
                    key instanceof Map || key instanceof List ? JsonText.of(key) : String.valueOf(key),
                    pair.size() > 1 ? pair.get(1) : null);
        }
        return entries;
    }

    private static List<?> members(Object group) {
        return new ArrayList<>(((Map<?, ?>) group).values());
    }

    /** Older writers mark a map, or the group of its entries, as MAP_KEY_VALUE. */
    private static boolean wrapsItems(Type type) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        boolean isMap = meaning instanceof LogicalTypeAnnotation.MapLogicalTypeAnnotation
                || meaning instanceof LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
        return (isMap || isList(type))
                && type.asGroupType().getFieldCount() == 1
                && type.asGroupType().getType(0).isRepetition(Type.Repetition.REPEATED);
    }

    private static boolean isList(Type type) {
        return type.getLogicalTypeAnnotation() instanceof LogicalTypeAnnotation.ListLogicalTypeAnnotation;
    }
}
