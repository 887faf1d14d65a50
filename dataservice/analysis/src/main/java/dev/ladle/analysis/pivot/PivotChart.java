package dev.ladle.analysis.pivot;

import dev.ladle.analysis.chart.Chart;
import dev.ladle.analysis.chart.Chart.Trait;
import dev.ladle.analysis.chart.Mark;
import dev.ladle.analysis.chart.Series;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Measure;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pivot table without its totals as a chart, and the way back from a mark to its cell. */
public record PivotChart(Chart chart, List<Members> categories, List<Members> series) {
    /** A pie, and a scatter of several measures, have no place for columns, and show the totals across them. */
    public static PivotChart of(PivotTable table, Chart.Kind kind) {
        Pivot pivot = table.pivot();
        List<Measure> measures = pivot.shownMeasures();
        boolean totalsOnly = kind == Chart.Kind.PIE || (kind == Chart.Kind.SCATTER && measures.size() > 1);
        List<Level> across = totalsOnly ? List.of() : pivot.columns();
        List<Members> rows = ofDepth(table.rows(), pivot.rows().size());
        List<Members> columns = new ArrayList<>();
        List<Series> series = new ArrayList<>();
        for (Members column : ofDepth(table.columns(), across.size())) {
            for (int measure = 0; measure < measures.size(); measure++) {
                List<String> name = new ArrayList<>(column.labels(across));
                if (name.isEmpty() || measures.size() > 1) {
                    name.add(measures.get(measure).title());
                }
                columns.add(column);
                series.add(new Series(String.join(" / ", name), values(table, rows, column, measure)));
            }
        }
        List<String> labels = rows.stream()
                .map(row -> row.depth() == 0 ? "All rows" : String.join(" / ", row.labels(pivot.rows())))
                .toList();
        Chart chart = new Chart(kind, labels, series, titles(pivot, across), traits(pivot, rows, kind));
        return new PivotChart(chart, rows, columns);
    }

    /** Empty for "Other". */
    public Optional<PivotTable.Cell> cellOf(Mark mark) {
        return mark.category() == Mark.OTHER || mark.series() == Mark.OTHER
                ? Optional.empty()
                : Optional.of(new PivotTable.Cell(categories.get(mark.category()), series.get(mark.series())));
    }

    private static List<Members> ofDepth(List<Members> axis, int depth) {
        return axis.stream().filter(members -> members.depth() == depth).toList();
    }

    private static List<@Nullable Double> values(PivotTable table, List<Members> rows, Members column, int measure) {
        List<@Nullable Double> values = new ArrayList<>();
        for (Members row : rows) {
            Number value = table.value(row, column, measure);
            values.add(value == null ? null : value.doubleValue());
        }
        return values;
    }

    /** The title names the filters, since a picture travels without them. */
    private static Chart.Titles titles(Pivot pivot, List<Level> across) {
        String measures = pivot.shownMeasures().stream().map(Measure::title).collect(Collectors.joining(", "));
        String levels = Stream.concat(pivot.rows().stream(), across.stream())
                .map(Level::title)
                .collect(Collectors.joining(", "));
        String filters = pivot.filters().stream()
                .filter(filter -> filter.sql().isPresent())
                .map(Filter::title)
                .collect(Collectors.joining("; "));
        return new Chart.Titles(
                measures + (levels.isEmpty() ? "" : " by " + levels) + (filters.isEmpty() ? "" : " (" + filters + ")"),
                pivot.rows().stream().map(Level::title).collect(Collectors.joining(" / ")),
                pivot.shownMeasures().size() == 1 ? measures : "");
    }

    private static Set<Trait> traits(Pivot pivot, List<Members> rows, Chart.Kind kind) {
        Set<Trait> traits = new HashSet<>();
        List<Measure> measures = pivot.shownMeasures();
        if ((measures.size() == 1 || kind == Chart.Kind.PIE)
                && measures.getFirst().aggregation().addsUp()) {
            traits.add(Trait.ADDITIVE);
            if (!pivot.columns().isEmpty()) {
                traits.add(Trait.STACKED);
            }
        }
        boolean inTime = pivot.rows().stream().allMatch(level -> level.part() != Level.Part.WHOLE)
                || rows.stream()
                        .anyMatch(row -> row.depth() == 1 && row.values().getFirst() instanceof Instant);
        if (inTime && !pivot.largestFirst()) {
            traits.add(Trait.ORDERED);
        }
        return traits;
    }
}
