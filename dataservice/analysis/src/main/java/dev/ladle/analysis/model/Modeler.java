package dev.ladle.analysis.model;

import dev.ladle.analysis.rows.RowStore;
import dev.ladle.analysis.rows.Sql;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Measure.Aggregation;
import dev.ladle.engine.cube.Model;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Proposes a model from the names and types of fields, and from how their values vary in the first rows. */
public final class Modeler {
    public static final int SAMPLE = 20_000;

    private static final int MOST_FIELDS_IN_HIERARCHIES = 16;
    /** With fewer rows for each value, one field may determine another by chance. */
    private static final int LEAST_ROWS_PER_VALUE = 3;

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> KEY_WORDS = Set.of("id", "key", "tk", "code", "no", "nr", "number", "zip", "sku");
    private static final Set<String> PERIOD_WORDS = Set.of("year", "quarter", "month", "week", "day", "hour");
    private static final Set<String> AVERAGED_WORDS = Set.of(
            "price", "rate", "ratio", "percent", "pct", "age", "score", "rating", "temperature", "average", "avg");

    private final RowStore sample;
    private final List<Field> fields;
    private final Map<Field, Long> distinct = new HashMap<>();

    private Modeler(RowStore sample) {
        this.sample = sample;
        fields = sample.schema().fields().stream()
                .filter(field -> Level.canGroup(field.type()))
                .toList();
        List<Field> grouping = fields.stream().filter(Modeler::groups).toList();
        if (!grouping.isEmpty()) {
            Batch counts = sample.ask("SELECT " + distinctCounts(grouping) + " FROM " + RowStore.SOURCE);
            IntStream.range(0, grouping.size()).forEach(i -> distinct.put(grouping.get(i), number(counts, i)));
        }
    }

    public static Model propose(RowStore rows) {
        if (rows.schema().size() == 0) {
            return new Model(List.of(), List.of(Measure.ROWS));
        }
        try (RowStore sample = rows.derive(RowStore.SOURCE, "SELECT * FROM " + RowStore.SOURCE + " LIMIT " + SAMPLE)) {
            Modeler modeler = new Modeler(sample);
            return new Model(modeler.levels(), modeler.measures());
        }
    }

    /** Dimensions with few values come first, being the best to start from. */
    private List<Level> levels() {
        List<Field> grouping = fields.stream()
                .filter(Modeler::groups)
                .sorted(Comparator.comparing((Field field) -> values(field) < 2)
                        .thenComparing(Modeler::isKey)
                        .thenComparingLong(this::values))
                .toList();
        List<Level> levels = new ArrayList<>();
        for (List<Field> hierarchy : hierarchies(grouping)) {
            String top = hierarchy.getFirst().name();
            if (hierarchy.getFirst().type().isTemporal()) {
                Arrays.stream(Level.Part.values()).skip(1).forEach(part -> levels.add(Level.of(top, part)));
            } else {
                hierarchy.forEach(field -> levels.add(new Level(top, field.name(), Level.Part.WHOLE, "")));
            }
        }
        return levels;
    }

    /** A field goes below the finest one that has a single value for each of its own, as a town has one country. */
    private List<List<Field>> hierarchies(List<Field> coarsestFirst) {
        List<Field> candidates = coarsestFirst.stream()
                .filter(field -> field.type() == ValueType.STRING && values(field) > 1)
                .filter(field -> values(field) * LEAST_ROWS_PER_VALUE <= sample.count())
                .limit(MOST_FIELDS_IN_HIERARCHIES)
                .toList();
        List<List<Field>> hierarchies = new ArrayList<>();
        for (Field field : coarsestFirst) {
            Optional<List<Field>> above = hierarchies.reversed().stream()
                    .filter(levels -> candidates.contains(field) && candidates.contains(levels.getLast()))
                    .filter(levels -> values(levels.getLast()) < values(field) && determines(field, levels.getLast()))
                    .findFirst();
            above.ifPresentOrElse(levels -> levels.add(field), () -> hierarchies.add(new ArrayList<>(List.of(field))));
        }
        return hierarchies;
    }

    private boolean determines(Field fine, Field coarse) {
        String sql = "SELECT 1 FROM %s WHERE %s IS NOT NULL GROUP BY %2$s HAVING MIN(%s) <> MAX(%3$s) LIMIT 1"
                .formatted(RowStore.SOURCE, Sql.field(fine.name()), Sql.field(coarse.name()));
        return sample.ask(sql).size() == 0;
    }

    private List<Measure> measures() {
        List<Measure> measures = new ArrayList<>();
        for (Field field : fields) {
            if (!groups(field)) {
                boolean averaged = words(field).stream().anyMatch(AVERAGED_WORDS::contains)
                        && !words(field).contains("total");
                measures.add(Measure.of(averaged ? Aggregation.AVERAGE : Aggregation.SUM, field.name()));
            }
        }
        measures.add(Measure.ROWS);
        fields.stream()
                .filter(field -> groups(field) && isKey(field) && values(field) < sample.count())
                .forEach(field -> measures.add(Measure.of(Aggregation.DISTINCT_COUNT, field.name())));
        return measures;
    }

    private long values(Field field) {
        return distinct.getOrDefault(field, 0L);
    }

    /** Adding up keys or years means nothing. */
    private static boolean groups(Field field) {
        return !field.type().isNumeric()
                || isKey(field)
                || (field.type() == ValueType.INTEGER
                        && PERIOD_WORDS.contains(words(field).getLast()));
    }

    private static boolean isKey(Field field) {
        return KEY_WORDS.contains(words(field).getLast())
                || words(field).getFirst().equals("id");
    }

    private static List<String> words(Field field) {
        return Arrays.stream(WORD_BREAK.split(field.name(), -1))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String distinctCounts(List<Field> fields) {
        return IntStream.range(0, fields.size())
                .mapToObj(i -> "COUNT(DISTINCT " + Sql.field(fields.get(i).name()) + ") AS count" + i)
                .collect(Collectors.joining(", "));
    }

    private static long number(Batch row, int column) {
        return (Long) Objects.requireNonNull(row.value(column, 0));
    }
}
