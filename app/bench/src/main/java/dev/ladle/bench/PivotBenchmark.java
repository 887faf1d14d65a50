package dev.ladle.bench;

import dev.ladle.analysis.pivot.Filter;
import dev.ladle.analysis.pivot.Pivot;
import dev.ladle.analysis.pivot.PivotTable;
import dev.ladle.analysis.pivot.Pivoting;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Level.Part;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Measure.Aggregation;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Pivots a million held rows in several ways, with all totals. Planning counts. */
public final class PivotBenchmark {
    private static final int ROWS = 1_000_000;
    private static final int BATCH = 4_000;
    private static final int WARMING_ROUNDS = 10;
    private static final int ROUNDS = 9;
    private static final double TARGET_MILLIS = 300;

    private static final Schema SALES = Schema.of(
            Field.of("region", ValueType.STRING),
            Field.of("status", ValueType.STRING),
            Field.of("customer", ValueType.INTEGER),
            Field.of("sold", ValueType.DATE),
            Field.of("price", ValueType.NUMBER));

    private record Case(String title, Pivot pivot) {}

    private PivotBenchmark() {}

    public static void main(String[] args) throws Exception {
        boolean met = true;
        try (RowStore rows = sales()) {
            Pivoting pivoting = new Pivoting(rows);
            Map<Case, Double> first = new HashMap<>();
            for (Case each : cases()) {
                first.put(
                        each,
                        Timing.of(WARMING_ROUNDS, () -> pivoting.table(each.pivot()))
                                .first());
            }
            System.out.printf("%-48s %9s %8s %7s%n", "", "Median ms", "(first)", "Cells");
            for (Case each : cases()) {
                Timing<PivotTable> timing = Timing.of(ROUNDS, () -> pivoting.table(each.pivot()));
                boolean missed = timing.median() >= TARGET_MILLIS;
                met &= !missed;
                int cells = timing.result().rows().size()
                        * timing.result().columns().size();
                System.out.printf(
                        "%-48s %9.0f %8.0f %7d%s%n",
                        each.title(), timing.median(), first.get(each), cells, missed ? "  MISSED" : "");
            }
        }
        System.exit(met ? 0 : 1);
    }

    private static List<Case> cases() {
        Level region = Level.of("region");
        Level status = Level.of("status");
        Measure sum = Measure.of(Aggregation.SUM, "price");
        Pivot sums = Pivot.EMPTY.withRows(List.of(region)).withMeasures(List.of(sum));
        Pivot crossed = sums.withColumns(List.of(status));
        return List.of(
                new Case("sum by region", sums),
                new Case(
                        "sum and average by region, status x year, quarter",
                        sums.withRows(List.of(region, status))
                                .withColumns(List.of(Level.of("sold", Part.YEAR), Level.of("sold", Part.QUARTER)))
                                .withMeasures(List.of(sum, Measure.of(Aggregation.AVERAGE, "price")))),
                new Case(
                        "filtered sum by region x status",
                        crossed.withFilters(
                                List.of(new Filter(Level.of("sold", Part.YEAR), List.of(2023L, 2024L), false)))),
                new Case("sum by 10,000 customers", sums.withRows(List.of(Level.of("customer")))),
                new Case(
                        "distinct customers by region x status",
                        crossed.withMeasures(List.of(Measure.of(Aggregation.DISTINCT_COUNT, "customer")))));
    }

    private static RowStore sales() {
        Random random = new Random(1);
        Instant start = Instant.parse("2022-01-01T12:00:00Z");
        List<String> statuses = List.of("open", "shipped", "returned");
        RowStore rows = new RowStore(RowStore.SOURCE, MemoryBudget.OF_THIS_JVM);
        while (rows.count() < ROWS) {
            BatchBuilder batch = new BatchBuilder(SALES, BATCH);
            while (batch.size() < BATCH) {
                batch.addRow(List.of(
                        "Region " + random.nextInt(19),
                        statuses.get(random.nextInt(statuses.size())),
                        random.nextLong(10_000),
                        start.plus(Duration.ofDays(random.nextInt(1460))),
                        random.nextInt(40_000) * 0.25));
            }
            rows.add(batch.build());
        }
        return rows;
    }
}
