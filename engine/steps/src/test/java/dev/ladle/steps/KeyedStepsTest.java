package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The steps that work by key, on enough random rows to spill at several levels, against plain Java. */
class KeyedStepsTest {
    private static final List<EngineSetup> SETUPS =
            List.of(new EngineSetup(4096, 4, false), new EngineSetup(500, 1, true), new EngineSetup(70, 4, true));
    private static final Comparator<List<Object>> BY_K =
            Comparator.comparing(row -> (Long) row.get(0), Comparator.nullsFirst(Comparator.naturalOrder()));
    private static final Comparator<List<Object>> BY_S = Comparator.comparing(row -> (String) row.get(1));
    private static final String GROUPS = """
            <group><field><name>k</name></field></group><fields>
            <field><aggregate>total</aggregate><subject>n</subject><type>SUM</type></field>
            <field><aggregate>least</aggregate><subject>n</subject><type>MIN</type></field>
            <field><aggregate>top</aggregate><subject>s</subject><type>MAX</type></field>
            <field><aggregate>kinds</aggregate><subject>s</subject><type>COUNT_DISTINCT</type></field>
            <field><aggregate>all</aggregate><subject>s</subject><type>CONCAT_COMMA</type></field>
            <field><aggregate>middle</aggregate><subject>n</subject><type>PERCENTILE_NEAREST_RANK</type>
            <valuefield>50</valuefield></field></fields>""";

    private final Random random = new Random(11);

    @Test
    void sortsStably() {
        Table input = rows(20_000, 300);
        String keys = "<fields><field><name>s</name><ascending>N</ascending></field>"
                + "<field><name>k</name><ascending>Y</ascending></field></fields>";
        Comparator<List<Object>> order = BY_S.reversed().thenComparing(BY_K);
        verify(
                "SortRows",
                keys,
                Map.of("left", input),
                input.rows().stream().sorted(order).toList());

        TreeSet<List<Object>> firstOfEachKey = new TreeSet<>(order);
        input.rows().forEach(firstOfEachKey::add);
        verify("SortRows", "<unique_rows>Y</unique_rows>" + keys, Map.of("left", input), List.copyOf(firstOfEachKey));
    }

    @Test
    void groupsInTheOrderFirstSeen() {
        Table input = rows(5_000, 1_500);
        verify("MemoryGroupBy", GROUPS, Map.of("left", input), aggregated(input));
    }

    @Test
    void countsDistinctIntegersNearAndFar() {
        List<String> lines = new ArrayList<>(List.of("k:Integer | n:Integer"));
        Map<Long, Set<Long>> values = new LinkedHashMap<>();
        long[] middles = {0, Long.MIN_VALUE, 1L << 32};
        for (int i = 0; i < 10_000; i++) {
            long key = random.nextLong(5);
            long value = middles[random.nextInt(middles.length)] + random.nextLong(-100, 100) * (i % 2 == 0 ? 1 : 64);
            boolean isNull = key == 0 || random.nextInt(25) == 0;
            lines.add(key + " | " + (isNull ? "<null>" : value));
            values.computeIfAbsent(key, _ -> new HashSet<>()).addAll(isNull ? List.of() : List.of(value));
        }
        verify(
                "MemoryGroupBy",
                "<group><field><name>k</name></field></group><fields><field><aggregate>kinds</aggregate>"
                        + "<subject>n</subject><type>COUNT_DISTINCT</type></field></fields>",
                Map.of("left", Table.of(lines)),
                values.entrySet().stream()
                        .map(group -> List.<Object>of(
                                group.getKey(), (long) group.getValue().size()))
                        .toList());
    }

    @Test
    void groupsConsecutiveRows() {
        Table input = sorted(rows(5_000, 60));
        verify("GroupBy", GROUPS, Map.of("left", input), aggregated(input));
    }

    @Test
    void looksUpTheLastRowOfEachKey() {
        Table input = rows(3_000, 4_000);
        Table table = rows(6_000, 3_000);
        Map<Object, List<Object>> values = new HashMap<>();
        table.rows().forEach(row -> values.put(row.get(0), row.subList(1, 3)));
        verify(
                "StreamLookup",
                "<from>right</from><lookup><key><name>k</name><field>k</field></key>"
                        + "<value><name>s</name><default>none</default></value><value><name>n</name></value></lookup>",
                Map.of("left", input, "right", table),
                input.rows().stream()
                        .map(row -> beside(row, values.getOrDefault(row.get(0), Arrays.asList("none", null))))
                        .toList());
    }

    @Test
    void joinsEachPairOfAKey() {
        Table left = sorted(rows(1_500, 900));
        Table right = sorted(rows(2_000, 1_000));
        List<Object> nulls = Collections.nCopies(3, null);
        Map<List<Object>, List<List<List<Object>>>> sides = new TreeMap<>(BY_K);
        for (int side = 0; side < 2; side++) {
            for (List<Object> row : (side == 0 ? left : right).rows()) {
                sides.computeIfAbsent(row, _ -> List.of(new ArrayList<>(), new ArrayList<>()))
                        .get(side)
                        .add(row);
            }
        }
        List<List<Object>> joined = new ArrayList<>();
        for (List<List<List<Object>>> key : sides.values()) {
            for (List<Object> first : key.get(0).isEmpty() ? List.of(nulls) : key.get(0)) {
                for (List<Object> second : key.get(1).isEmpty() ? List.of(nulls) : key.get(1)) {
                    joined.add(beside(first, second));
                }
            }
        }
        verify(
                "MergeJoin",
                "<join_type>FULL OUTER</join_type><step1>left</step1><step2>right</step2>"
                        + "<keys_1><key>k</key></keys_1><keys_2><key>k</key></keys_2>",
                Map.of("left", left, "right", right),
                joined);
    }

    @Test
    void keepsTheFirstRowOfEachKeyInPlace() {
        Table input = rows(8_000, 5_000);
        Set<Object> seen = new HashSet<>();
        verify(
                "UniqueRowsByHashSet",
                "<fields><field><name>k</name></field></fields>",
                Map.of("left", input),
                input.rows().stream().filter(row -> seen.add(row.get(0))).toList());
    }

    @Test
    void joinsManyWaysWithTheFirstStepChangingFastest() {
        Table left = sorted(rows(700, 200));
        Table right = sorted(rows(900, 300));
        verify(
                "MultiwayMergeJoin",
                "<join_type>INNER</join_type><step0>left</step0><step1>right</step1><number_input>2</number_input>"
                        + "<keys><key>k</key><key>k</key></keys>",
                Map.of("left", left, "right", right),
                right.rows().stream()
                        .flatMap(second -> left.rows().stream()
                                .filter(first -> BY_K.compare(first, second) == 0)
                                .map(first -> beside(first, second)))
                        .toList());
    }

    @Test
    void mergesTheCopiesOfASortThoughMostMayGetNoRows() {
        String keys = "<fields><field><name>n</name><ascending>Y</ascending></field></fields>";
        Flow flow = new Flow()
                .step("rows", "DataGrid", "")
                .step("sort", "SortRows", "<copies>20</copies>" + keys)
                .step("step", "SortedMerge", keys)
                .hops("rows", "sort", "step");
        for (Table input : List.of(rows(2, 9), rows(3_000, 9))) {
            verify(
                    flow,
                    Map.of("rows", input),
                    input.rows().stream()
                            .sorted(Comparator.comparing(row -> (Double) row.get(2)))
                            .toList());
        }
    }

    @Test
    void leadsOverManyBatches() {
        Table input = rows(3_000, 9);
        List<List<Object>> rows = input.rows();
        List<List<Object>> expected = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            expected.add(beside(
                    rows.get(row),
                    Collections.singletonList(
                            row + 777 < rows.size() ? rows.get(row + 777).get(1) : null)));
        }
        verify(
                "AnalyticQuery",
                "<fields><field><aggregate>later</aggregate><subject>s</subject><type>LEAD</type>"
                        + "<valuefield>777</valuefield></field></fields>",
                Map.of("left", input),
                expected);
    }

    @Test
    void aStreamThatMeetsItsOwnCountsFinishes() {
        Table input = rows(30_000, 3);
        Flow flow = new Flow()
                .step("rows", "DataGrid", "<distribute>N</distribute>")
                .step(
                        "counts",
                        "MemoryGroupBy",
                        "<group><field><name>k</name></field></group>"
                                + "<fields><field><aggregate>count</aggregate><type>COUNT_ANY</type></field></fields>")
                .step(
                        "step",
                        "StreamLookup",
                        "<from>counts</from><lookup><key><name>k</name><field>k</field></key>"
                                + "<value><name>count</name></value></lookup>")
                .hops("rows", "counts", "step")
                .hops("rows", "step");
        Map<Object, Long> counts = new HashMap<>();
        input.rows().forEach(row -> counts.merge(row.get(0), 1L, Long::sum));
        verify(
                flow,
                Map.of("rows", input),
                input.rows().stream()
                        .map(row -> beside(row, List.of(counts.get(row.get(0)))))
                        .toList());
    }

    @Test
    void aCountOfDatesHasNoDateMask() {
        Table dates = Table.of(List.of("d:Date:yyyy-MM-dd", "2020-01-01"));
        Table counts = new Table();
        Flow flow = new Flow()
                .step("rows", "DataGrid", "")
                .step(
                        "step",
                        "MemoryGroupBy",
                        "<fields><field><aggregate>n</aggregate><subject>d</subject><type>COUNT_ALL</type></field></fields>")
                .hops("rows", "step");
        SETUPS.getFirst()
                .run(
                        flow.plan(),
                        RunOptions.defaults().replacing("rows", dates.source(1)).tapping("step", Port.OUTPUT, counts));
        assertThat(Conversions.of(Variables.NONE).format(counts.schema().field(0), 3L))
                .isEqualTo("3");
    }

    private Table rows(int count, int keys) {
        List<String> lines = new ArrayList<>(List.of("k:Integer | s:String | n:Number"));
        for (int i = 0; i < count; i++) {
            Object key = random.nextInt(25) == 0 ? "<null>" : (random.nextInt(keys) - keys / 2) * 1_000_003L;
            lines.add(key + " | a shared beginning é" + random.nextInt(40) + " | " + random.nextGaussian() * 1e6);
        }
        return Table.of(lines);
    }

    private static Table sorted(Table table) {
        table.rows().sort(BY_K);
        return table;
    }

    private static List<List<Object>> aggregated(Table input) {
        Map<Object, List<List<Object>>> groups = new LinkedHashMap<>();
        input.rows()
                .forEach(row -> groups.computeIfAbsent(row.get(0), _ -> new ArrayList<>())
                        .add(row));
        List<List<Object>> results = new ArrayList<>();
        groups.forEach((key, rows) -> {
            List<String> texts = rows.stream().map(row -> (String) row.get(1)).toList();
            List<Double> numbers = rows.stream().map(row -> (Double) row.get(2)).toList();
            results.add(Arrays.asList(
                    key,
                    numbers.stream().reduce(Double::sum).orElseThrow(),
                    Collections.min(numbers),
                    Collections.max(texts),
                    texts.stream().distinct().count(),
                    String.join(", ", texts),
                    numbers.stream().sorted().toList().get((numbers.size() - 1) / 2)));
        });
        return results;
    }

    private static List<Object> beside(List<Object> first, List<Object> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static void verify(String type, String settings, Map<String, Table> inputs, List<List<Object>> expected) {
        Flow flow = new Flow().step("step", type, settings);
        inputs.keySet().forEach(name -> flow.step(name, "DataGrid", "").hops(name, "step"));
        verify(flow, inputs, expected);
    }

    private static void verify(Flow flow, Map<String, Table> inputs, List<List<Object>> expected) {
        for (EngineSetup setup : SETUPS) {
            Table actual = new Table();
            RunOptions options = RunOptions.defaults().tapping("step", Port.OUTPUT, actual);
            for (Map.Entry<String, Table> input : inputs.entrySet()) {
                options = options.replacing(input.getKey(), input.getValue().source(setup.batchSize()));
            }
            assertThat(setup.run(flow.plan(), options).failure().map(RunResult.Failure::describe))
                    .isEmpty();
            assertThat(actual.rows()).as(setup.toString()).hasSize(expected.size());
            for (int row = 0; row < expected.size(); row++) {
                assertThat(actual.rows().get(row)).as("row %d, %s", row, setup).isEqualTo(expected.get(row));
            }
        }
    }
}
