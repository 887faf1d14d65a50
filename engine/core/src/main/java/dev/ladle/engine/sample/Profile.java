package dev.ladle.engine.sample;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.ValueType;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one column of a sample holds.
 *
 * @param range the least and the greatest value, or empty if all are null
 * @param bars for numbers and dates, equal parts of the range; for other types, the most frequent values
 */
public record Profile(int nulls, int distinct, String range, List<Bar> bars) {
    private static final int BARS = 12;

    public record Bar(String label, int rows) {}

    public static Profile of(Batch rows, int index, Conversions conversions) {
        Field field = rows.schema().field(index);
        Column column = rows.column(index);
        List<Integer> filled = IntStream.range(0, rows.size())
                .filter(row -> rows.value(index, row) != null)
                .boxed()
                .toList();
        int nulls = rows.size() - filled.size();
        if (filled.isEmpty() || field.type() == ValueType.NONE || field.type() == ValueType.SERIALIZABLE) {
            return new Profile(nulls, 0, "", List.of());
        }
        ValueOrder order = ValueOrder.of(field.withOrdering(Ordering.NATURAL), conversions);
        // Each distinct value is known by the first row that holds it.
        TreeMap<Integer, Integer> counts = new TreeMap<>((a, b) -> order.compare(column, a, column, b));
        filled.forEach(row -> counts.merge(row, 1, Integer::sum));
        Function<Integer, String> text =
                row -> conversions.text(rows, index, row).strip();
        List<Bar> bars = field.type().isNumeric() || field.type().isTemporal()
                ? spread(counts, row -> position(rows.value(index, row)), text)
                : counts.entrySet().stream()
                        .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                        .limit(BARS)
                        .map(entry -> new Bar(text.apply(entry.getKey()), entry.getValue()))
                        .toList();
        return new Profile(nulls, counts.size(), span(counts.firstKey(), counts.lastKey(), text), bars);
    }

    private static List<Bar> spread(
            NavigableMap<Integer, Integer> counts, Function<Integer, Double> position, Function<Integer, String> text) {
        double least = position.apply(counts.firstKey());
        double width = position.apply(counts.lastKey()) - least;
        int parts = Math.min(BARS, counts.size());
        Map<Integer, List<Integer>> byPart = counts.keySet().stream()
                .collect(Collectors.groupingBy(
                        row -> Math.clamp((long) ((position.apply(row) - least) / width * parts), 0, parts - 1)));
        return IntStream.range(0, parts)
                .mapToObj(part -> byPart.getOrDefault(part, List.of()))
                .map(held -> new Bar(
                        held.isEmpty() ? "" : span(held.getFirst(), held.getLast(), text),
                        held.stream()
                                .mapToInt(row -> counts.getOrDefault(row, 0))
                                .sum()))
                .toList();
    }

    private static String span(int first, int last, Function<Integer, String> text) {
        return first == last ? text.apply(first) : text.apply(first) + " – " + text.apply(last);
    }

    private static double position(@Nullable Object value) {
        return value instanceof Instant instant
                ? (double) instant.toEpochMilli()
                : value instanceof Number number ? number.doubleValue() : 0;
    }
}
