package dev.ladle.analysis.pivot;

import dev.ladle.analysis.chart.Figures;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.analysis.rows.Sql;
import dev.ladle.dataservice.Query;
import dev.ladle.dataservice.expression.TermText;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.value.Batch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers a pivot's questions with SQL on a step's rows. Each method waits for its queries. */
public record Pivoting(RowStore source) {
    public static final int MOST_GROUPS = 200_000;

    /** Empty cells count too, since charts and files have a place for each. */
    private static final long MOST_CELLS = 5_000_000;

    private static final int QUERIES_AT_ONCE = 4;

    public PivotTable table(Pivot pivot) {
        PivotSql sql = new PivotSql(pivot, source.schema());
        Optional<String> cellsSql = sql.cells().map(text -> text + "\nLIMIT " + (MOST_GROUPS + 1));
        List<PivotSql.Totals> queries = sql.totals(MOST_GROUPS + 1);
        Map<PivotTable.Cell, @Nullable Number[]> values = new HashMap<>();
        Outline rows = new Outline();
        Outline columns = new Outline();
        try (RowStore cells =
                cellsSql.map(text -> source.derive(PivotSql.CELLS, text)).orElse(null)) {
            requireFew(cells == null ? 0 : cells.count());
            askEach(queries, cells == null ? source : cells, (totals, answer) -> {
                requireFew(answer.size());
                place(pivot, totals, answer, values, rows, columns);
            });
        }
        PivotTable table =
                new PivotTable(pivot, rows.withTotals(), columns.withTotals(), values, script(cellsSql, queries));
        if ((long) table.rows().size()
                        * table.columns().size()
                        * pivot.shownMeasures().size()
                > MOST_CELLS) {
            throw tooMany(Figures.count(MOST_CELLS) + " cells");
        }
        return table;
    }

    /** The first of the rows that pass the filters, with all their fields. */
    public Batch rows(List<Filter> filters, int most) {
        return source.ask("SELECT *" + PivotSql.fromSource(filters) + "\nLIMIT " + most);
    }

    public long count(List<Filter> filters) {
        return (Long) Objects.requireNonNull(
                source.ask("SELECT COUNT(*)" + PivotSql.fromSource(filters)).value(0, 0));
    }

    /** The first members of a level, in order. A search keeps those that have its text, in any case. */
    public List<@Nullable Object> members(Level level, String search, int most) {
        String test = search.isEmpty()
                ? ""
                : " WHERE LOWER(CAST(found AS VARCHAR)) CONTAINS LOWER(" + TermText.literal(search) + ")";
        Batch answer = source.ask("SELECT found FROM (SELECT DISTINCT " + Sql.level(level) + " AS found FROM "
                + RowStore.SOURCE + ") AS t" + test + " ORDER BY 1 LIMIT " + most);
        List<@Nullable Object> members = new ArrayList<>();
        IntStream.range(0, answer.size()).forEach(row -> members.add(answer.value(0, row)));
        return new Members(members).values();
    }

    /** Gives the answers in order, while the next few queries run. One query keeps little more than one core busy. */
    private void askEach(List<PivotSql.Totals> queries, RowStore cells, BiConsumer<PivotSql.Totals, Batch> answers) {
        Iterator<PivotSql.Totals> waiting = queries.iterator();
        Deque<Query> started = new ArrayDeque<>();
        try {
            for (PivotSql.Totals totals : queries) {
                while (waiting.hasNext() && started.size() < QUERIES_AT_ONCE) {
                    PivotSql.Totals next = waiting.next();
                    started.add((next.readsSource() ? source : cells).execute(next.sql()));
                }
                answers.accept(totals, RowStore.whole(started.remove()));
            }
        } finally {
            started.forEach(Query::close);
        }
    }

    private static void place(
            Pivot pivot,
            PivotSql.Totals totals,
            Batch answer,
            Map<PivotTable.Cell, @Nullable Number[]> values,
            Outline rows,
            Outline columns) {
        int[] places = totals.measures().stream()
                .mapToInt(pivot.shownMeasures()::indexOf)
                .toArray();
        int keys = totals.rowDepth() + totals.columnDepth();
        for (int i = 0; i < answer.size(); i++) {
            List<@Nullable Object> line = answer.row(i);
            Members row = new Members(line.subList(0, totals.rowDepth()));
            Members column = new Members(line.subList(totals.rowDepth(), keys));
            @Nullable
            Number[] cell = values.computeIfAbsent(
                    new PivotTable.Cell(row, column),
                    _ -> new Number[pivot.shownMeasures().size()]);
            for (int measure = 0; measure < places.length; measure++) {
                cell[places[measure]] = (Number) line.get(keys + measure);
            }
            if (places[0] == 0 && totals.columnDepth() == 0) {
                rows.add(row);
            }
            if (places[0] == 0 && totals.rowDepth() == 0) {
                columns.add(column);
            }
        }
    }

    private static String script(Optional<String> cells, List<PivotSql.Totals> queries) {
        return Stream.concat(
                        cells.stream()
                                .map(sql ->
                                        "-- Kept as the table " + PivotSql.CELLS + ", for the queries below\n" + sql),
                        queries.reversed().stream().map(PivotSql.Totals::sql))
                .collect(Collectors.joining(";\n\n", "", ";\n"));
    }

    private static void requireFew(long groups) {
        if (groups > MOST_GROUPS) {
            throw tooMany(Figures.count(MOST_GROUPS) + " groups");
        }
    }

    private static LadleException tooMany(String what) {
        return new LadleException("The table would have more than " + what + ". Add a filter, or take a field away.");
    }
}
