package dev.ladle.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A fixed list of values of one type, in which the values of a column are looked up. Case counts; scale does not. */
public final class ValueList {
    public static final int ABSENT = -1;

    private final ValueType type;
    private final Map<Object, Integer> positions = new HashMap<>();

    // Texts are searched as bytes, which saves making a String of each row.
    private final byte[][] sortedTexts;
    private final int[] textPositions;

    /** The values are of the Java class that {@link ValueType} names. */
    public ValueList(ValueType type, List<?> values) {
        this.type = type;
        for (int i = 0; i < values.size(); i++) {
            positions.putIfAbsent(key(values.get(i)), i);
        }
        sortedTexts = positions.keySet().stream()
                .filter(String.class::isInstance)
                .map(text -> ((String) text).getBytes(UTF_8))
                .sorted(Arrays::compare)
                .toArray(byte[][]::new);
        textPositions = Arrays.stream(sortedTexts)
                .mapToInt(utf8 -> positionOf(new String(utf8, UTF_8)))
                .toArray();
    }

    /** Where a value first stands in the list, or {@link #ABSENT}, as a null is. */
    public int positionOf(@Nullable Object value) {
        return value == null ? ABSENT : positions.getOrDefault(key(value), ABSENT);
    }

    public int positionOf(Column column, int row) {
        return column instanceof TextColumn text && !text.isNull(row)
                ? positionOfText(text.data(), text.starts()[row], text.ends()[row])
                : positionOf(column.value(type, row));
    }

    /** Whether a value of the list's type is in it. */
    public RowTest holds(Expression value) {
        return (rows, candidates, errors) -> {
            Column column = value.evaluate(rows, candidates::contains, errors);
            return candidates.where(row -> positionOf(column, row) != ABSENT);
        };
    }

    private int positionOfText(byte[] data, int from, int to) {
        int low = 0;
        int high = sortedTexts.length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = Arrays.compare(sortedTexts[middle], 0, sortedTexts[middle].length, data, from, to);
            if (order == 0) {
                return textPositions[middle];
            } else if (order < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return ABSENT;
    }

    private static Object key(Object value) {
        return switch (value) {
            case BigDecimal decimal -> decimal.stripTrailingZeros();
            case byte[] bytes -> ByteBuffer.wrap(bytes);
            default -> value;
        };
    }
}
