package dev.ladle.analysis.pivot;

import dev.ladle.analysis.rows.RowStore;
import dev.ladle.analysis.rows.Sql;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Measure.Aggregation;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The queries for a pivot table. One pass over the rows makes the table "cells", with sums, counts and extremes for the
 * finest groups, and each kind of total is a small query on that. Distinct counts cannot be put together from parts, so
 * each of their totals reads the rows.
 */
record PivotSql(Pivot pivot, Schema schema) {
    static final String CELLS = "cells";

    /** Its columns are the members of the first levels of the rows and of the columns, and then these measures. */
    record Totals(int rowDepth, int columnDepth, List<Measure> measures, boolean readsSource, String sql) {}

    static String fromSource(List<Filter> filters) {
        List<String> tests =
                filters.stream().flatMap(filter -> filter.sql().stream()).toList();
        return "\nFROM " + RowStore.SOURCE + (tests.isEmpty() ? "" : "\nWHERE " + String.join("\n  AND ", tests));
    }

    Optional<String> cells() {
        List<Level> levels = levels(pivot.rows().size(), pivot.columns().size());
        List<Measure> measures = measures(false);
        Stream<String> keys = levels.stream().map(level -> Sql.level(level) + " AS " + key(level));
        return measures.isEmpty()
                ? Optional.empty()
                : Optional.of(select(Stream.concat(keys, measures.stream().flatMap(this::parts)))
                        + fromSource(pivot.filters())
                        + numbered("GROUP BY", levels.size()));
    }

    /** The coarsest come first. */
    List<Totals> totals(int mostRows) {
        List<Totals> all = new ArrayList<>();
        for (int columns = 0; columns <= pivot.columns().size(); columns++) {
            for (int rows = 0; rows <= pivot.rows().size(); rows++) {
                for (boolean distinct : List.of(false, true)) {
                    if (!measures(distinct).isEmpty()) {
                        all.add(totals(rows, columns, distinct, mostRows));
                    }
                }
            }
        }
        return all;
    }

    private Totals totals(int rows, int columns, boolean distinct, int mostRows) {
        List<Level> levels = levels(rows, columns);
        List<Measure> measures = measures(distinct);
        Stream<String> keys =
                levels.stream().map(level -> distinct ? Sql.level(level) + " AS " + key(level) : key(level));
        Stream<String> values = measures.stream().map(measure -> whole(measure) + " AS value" + number(measure));
        // Only the totals of one axis give the order of its members.
        String order = rows > 0 && columns > 0 ? "" : numbered("ORDER BY", levels.size());
        if (pivot.largestFirst() && columns == 0) {
            order = order.replace("BY ", "BY " + (rows + 1) + " DESC, ");
        }
        String sql = select(Stream.concat(keys, values))
                + (distinct ? fromSource(pivot.filters()) : "\nFROM " + CELLS)
                + numbered("GROUP BY", levels.size())
                + order
                + (levels.isEmpty() ? "" : "\nLIMIT " + mostRows);
        return new Totals(rows, columns, measures, distinct, sql);
    }

    private Stream<String> parts(Measure measure) {
        String field = measure.countsRows() ? "*" : Sql.field(measure.field());
        String count = "COUNT(" + field + ") AS count" + number(measure);
        String part = " AS part" + number(measure);
        return switch (measure.aggregation()) {
            case SUM -> Stream.of("SUM(" + field + ")" + part);
            case MINIMUM -> Stream.of("MIN(" + field + ")" + part);
            case MAXIMUM -> Stream.of("MAX(" + field + ")" + part);
            case AVERAGE -> {
                boolean whole = schema.field(measure.field()).type() == ValueType.INTEGER;
                yield Stream.of("SUM(" + (whole ? "CAST(" + field + " AS DOUBLE)" : field) + ")" + part, count);
            }
            case COUNT, DISTINCT_COUNT -> Stream.of(count);
        };
    }

    private String whole(Measure measure) {
        String part = "(part" + number(measure) + ")";
        String count = "SUM(count" + number(measure) + ")";
        return switch (measure.aggregation()) {
            case SUM -> "SUM" + part;
            case MINIMUM -> "MIN" + part;
            case MAXIMUM -> "MAX" + part;
            case AVERAGE -> "SUM" + part + " / NULLIF(" + count + ", 0)";
            case COUNT -> "COALESCE(" + count + ", 0)";
            case DISTINCT_COUNT -> "COUNT(DISTINCT " + Sql.field(measure.field()) + ")";
        };
    }

    private List<Measure> measures(boolean distinct) {
        return pivot.shownMeasures().stream()
                .filter(measure -> distinct == (measure.aggregation() == Aggregation.DISTINCT_COUNT))
                .toList();
    }

    private List<Level> levels(int rows, int columns) {
        return Stream.concat(
                        pivot.rows().stream().limit(rows),
                        pivot.columns().stream().limit(columns))
                .toList();
    }

    private String key(Level level) {
        return pivot.rows().contains(level)
                ? "row" + (pivot.rows().indexOf(level) + 1)
                : "column" + (pivot.columns().indexOf(level) + 1);
    }

    private int number(Measure measure) {
        return pivot.shownMeasures().indexOf(measure) + 1;
    }

    private static String select(Stream<String> columns) {
        return columns.collect(Collectors.joining(",\n  ", "SELECT ", ""));
    }

    private static String numbered(String clause, int count) {
        return count == 0
                ? ""
                : IntStream.rangeClosed(1, count)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(", ", "\n" + clause + " ", ""));
    }
}
