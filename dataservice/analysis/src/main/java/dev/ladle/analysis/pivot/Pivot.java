package dev.ladle.analysis.pivot;

import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Model;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a pivot table is asked to show. Each method gives a changed pivot.
 *
 * @param largestFirst orders the rows by the first measure, and not by their members
 */
public record Pivot(
        List<Level> rows, List<Level> columns, List<Measure> measures, List<Filter> filters, boolean largestFirst) {
    public static final Pivot EMPTY = new Pivot(List.of(), List.of(), List.of(), List.of(), false);

    public Pivot {
        rows = rows.stream().distinct().toList();
        columns = columns.stream().distinct().toList();
        measures = measures.stream().distinct().toList();
        filters = filters.stream().distinct().toList();
    }

    /** The first measure by the first level. */
    public static Pivot startingFrom(Model model) {
        return EMPTY.withRows(model.levels().stream().limit(1).toList())
                .withMeasures(model.measures().stream().limit(1).toList());
    }

    /** A level that the columns have moves. */
    public Pivot withRows(List<Level> levels) {
        return new Pivot(levels, except(columns, levels), measures, filters, largestFirst);
    }

    public Pivot withColumns(List<Level> levels) {
        return new Pivot(except(rows, levels), levels, measures, filters, largestFirst);
    }

    public Pivot withMeasures(List<Measure> others) {
        return new Pivot(rows, columns, others, filters, largestFirst);
    }

    public Pivot withFilters(List<Filter> others) {
        return new Pivot(rows, columns, measures, others, largestFirst);
    }

    public Pivot withLargestFirst(boolean on) {
        return new Pivot(rows, columns, measures, filters, on);
    }

    public Pivot swapped() {
        return new Pivot(columns, rows, measures, filters, largestFirst);
    }

    /** Without a measure, rows are counted. */
    public List<Measure> shownMeasures() {
        return measures.isEmpty() ? List.of(Measure.ROWS) : measures;
    }

    /** Only the rows behind one cell. Its members replace the filters on their levels, which they have passed. */
    public Pivot narrowedTo(Members row, Members column) {
        List<Filter> added = Stream.concat(row.filters(rows).stream(), column.filters(columns).stream())
                .toList();
        Stream<Filter> kept = filters.stream()
                .filter(old -> added.stream().noneMatch(filter -> filter.level().equals(old.level())));
        return withFilters(Stream.concat(kept, added.stream()).toList());
    }

    /** The level that a row's group is split by next: that of the table for a total, or else that of the hierarchy. */
    public Optional<Level> levelBelow(Members row, Model model) {
        if (row.depth() == 0) {
            return Optional.empty();
        }
        return row.depth() < rows.size() ? Optional.of(rows.get(row.depth())) : model.below(rows.getLast());
    }

    /** Keeps to one row's group, and splits it by the level. */
    public Pivot drilled(Members row, Level by) {
        return narrowedTo(row, Members.ALL)
                .withRows(Stream.concat(Stream.of(by), rows.stream().skip(row.depth()))
                        .toList());
    }

    /** Without the levels and measures that such rows cannot have. */
    public Pivot fitting(Schema schema) {
        Model own = new Model(Stream.concat(rows.stream(), columns.stream()).toList(), measures).fitting(schema);
        return new Pivot(
                rows.stream().filter(own.levels()::contains).toList(),
                columns.stream().filter(own.levels()::contains).toList(),
                own.measures(),
                filters.stream()
                        .filter(filter -> filter.level().problemIn(schema).isEmpty())
                        .toList(),
                largestFirst);
    }

    private static List<Level> except(List<Level> levels, List<Level> taken) {
        return levels.stream().filter(level -> !taken.contains(level)).toList();
    }
}
