package dev.ladle.analysis.report;

import dev.ladle.analysis.chart.Chart;
import dev.ladle.analysis.chart.Series;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The chart below a report's title: one total for each category. */
public record ReportChart(
        @Setting(tag = "type", label = "Chart") Type type,

        @Setting(tag = "category", label = "Categories", kind = Kind.FIELD, appliesIf = DRAWN, required = true)
        String category,

        @Setting(tag = "by", label = "By", appliesIf = DRAWN)
        Period period,

        @Setting(tag = "value", label = "Values", help = "Empty counts the rows.", kind = Kind.FIELD, appliesIf = DRAWN)
        String value,

        @Setting(tag = "function", label = "Total", appliesIf = DRAWN)
        Aggregate aggregate) {

    static final String DRAWN = "type=BAR|LINE|AREA|PIE";
    private static final int MOST_CATEGORIES = 100_000;

    public enum Type implements AnnotatedChoice {
        @Option(code = "none", label = "None")
        NONE,
        @Option(code = "bar", label = "Bar")
        BAR,
        @Option(code = "line", label = "Line")
        LINE,
        @Option(code = "area", label = "Area")
        AREA,
        @Option(code = "pie", label = "Pie")
        PIE
    }

    List<Finding> check() {
        if (type == Type.NONE) {
            return List.of();
        }
        return Stream.concat(period.check(category).stream(), aggregate.check(value).stream())
                .toList();
    }

    Optional<Chart> of(Terms terms, RowStore rows) {
        if (type == Type.NONE) {
            return Optional.empty();
        }
        if (category.isEmpty()) {
            throw new LadleException("Choose the field that gives the chart its categories.");
        }
        Term key = terms.key(category, period);
        Term measure = value.isEmpty() ? Terms.ROWS : terms.total(value, aggregate);
        if (!measure.field().type().isNumeric()) {
            throw new LadleException("A chart needs numbers, which '" + value + "' does not hold.");
        }
        boolean sequence = type == Type.LINE
                || type == Type.AREA
                || (type == Type.BAR
                        && (key.field().type().isTemporal()
                                || key.field().type().isNumeric()));
        String clauses = " GROUP BY 1 ORDER BY " + (sequence ? "1" : "2 DESC, 1");
        List<String> labels = new ArrayList<>();
        List<@Nullable Double> values = new ArrayList<>();
        try (Cursor cursor = new Cursor(rows, terms.conversions(), List.of(key, measure), clauses)) {
            while (cursor.next()) {
                if (labels.size() == MOST_CATEGORIES) {
                    throw new LadleException(String.format(
                            Locale.ROOT,
                            "The chart has more than %,d categories. Choose another field.",
                            MOST_CATEGORIES));
                }
                labels.add(cursor.label(0));
                values.add(cursor.value(1) instanceof Number number ? Double.valueOf(number.doubleValue()) : null);
            }
        }
        Chart chart = new Chart(
                Chart.Kind.valueOf(type.name()),
                labels,
                List.of(new Series(measure.caption(), values)),
                new Chart.Titles(measure.caption() + " by " + key.caption(), "", ""));
        boolean additive = value.isEmpty() || aggregate == Aggregate.SUM || aggregate == Aggregate.COUNT;
        chart = additive ? chart.with(Chart.Trait.ADDITIVE) : chart;
        return Optional.of(sequence ? chart.with(Chart.Trait.ORDERED) : chart);
    }
}
