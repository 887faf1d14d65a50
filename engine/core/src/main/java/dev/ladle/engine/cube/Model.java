package dev.ladle.engine.cube;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a step's rows are analyzed: what they are grouped by, and what is worked out for each group. */
public record Model(
        @Setting(
                tag = "level",
                label = "Dimensions",
                help =
                        "Levels of the same dimension form a hierarchy, coarsest first. An empty name is made from the field's.")
        List<Level> levels,

        @Setting(tag = "measure", label = "Measures") List<Measure> measures) {

    public Model {
        levels = List.copyOf(levels);
        measures = List.copyOf(measures);
    }

    /** The levels of each dimension, by its name. */
    public Map<String, List<Level>> dimensions() {
        return levels.stream()
                .collect(Collectors.groupingBy(Level::dimensionTitle, LinkedHashMap::new, Collectors.toList()));
    }

    /** The next finer level of the same hierarchy. */
    public Optional<Level> below(Level level) {
        return dimensions().getOrDefault(level.dimensionTitle(), List.of()).stream()
                .dropWhile(other -> !other.equals(level))
                .skip(1)
                .findFirst();
    }

    /** Changes the name of each field, and of a dimension that is called after one. */
    public Model renaming(UnaryOperator<String> change) {
        return new Model(
                levels.stream()
                        .map(level -> new Level(
                                change.apply(level.dimension()),
                                change.apply(level.field()),
                                level.part(),
                                level.name()))
                        .toList(),
                measures.stream()
                        .map(measure ->
                                new Measure(measure.aggregation(), change.apply(measure.field()), measure.name()))
                        .toList());
    }

    public Model without(Predicate<String> fieldIsGone) {
        return new Model(
                levels.stream()
                        .filter(level -> !fieldIsGone.test(level.field()))
                        .toList(),
                measures.stream()
                        .filter(measure -> !fieldIsGone.test(measure.field()))
                        .toList());
    }

    /** Without the levels and measures that such rows cannot have. */
    public Model fitting(Schema rows) {
        return new Model(
                levels.stream().filter(level -> level.problemIn(rows).isEmpty()).toList(),
                measures.stream()
                        .filter(measure -> measure.problemIn(rows).isEmpty())
                        .toList());
    }

    /** A sentence for each thing that {@link #fitting} drops. */
    public List<String> problemsIn(Schema rows) {
        return Stream.concat(
                        levels.stream().flatMap(level -> level.problemIn(rows).stream()),
                        measures.stream().flatMap(measure -> measure.problemIn(rows).stream()))
                .distinct()
                .toList();
    }

    /** Throws if two measures, or two levels of a dimension, have one name. */
    public Model requireDistinctNames() {
        requireDistinct("measures", measures.stream().map(Measure::title));
        dimensions()
                .forEach((name, own) ->
                        requireDistinct("levels of '" + name + "'", own.stream().map(Level::title)));
        return this;
    }

    static Optional<String> problemWith(String field, Schema rows, Predicate<ValueType> fits, String needed) {
        if (rows.indexOf(field) < 0) {
            return Optional.of("The rows have no field '" + field + "'.");
        }
        return fits.test(rows.field(field).type())
                ? Optional.empty()
                : Optional.of("The " + rows.field(field).type().label() + " field '" + field + "' " + needed + ".");
    }

    private static void requireDistinct(String what, Stream<String> names) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.forEach(name -> {
            if (!seen.add(name)) {
                throw new LadleException("Two " + what + " are called '" + name + "'.");
            }
        });
    }
}
