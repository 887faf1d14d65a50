package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.step.Opener;
import dev.ladle.engine.step.Operator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Kettle's rules for hops, copies and errors, which no setting of the engine may change. */
class RowFlowTest {
    static final List<EngineSetup> SETUPS = EngineSetup.MATRIX;
    private static final String COPY = "<distribute>N</distribute>";

    private static Table numbers(int count) {
        return Table.of(Stream.concat(
                        Stream.of("id:Integer | k:Integer"),
                        IntStream.rangeClosed(1, count).mapToObj(n -> n + " | " + n % 3))
                .toList());
    }

    /** Two text fields that hold numbers, but for the given rows. */
    private static Table texts(int count, List<Integer> badA, List<Integer> badB) {
        return Table.of(Stream.concat(
                        Stream.of("a:String | b:String"),
                        IntStream.rangeClosed(1, count)
                                .mapToObj(n -> (badA.contains(n) ? "x" : n) + " | " + (badB.contains(n) ? "y" : n)))
                .toList());
    }

    private static String toInteger(String field) {
        return "<fields><meta><name>" + field + "</name><type>Integer</type></meta></fields>";
    }

    private static RunOptions feeding(Table rows, EngineSetup setup) {
        return RunOptions.defaults().replacing("in", rows.source(setup.batchSize()));
    }

    @ParameterizedTest
    @FieldSource("SETUPS")
    void aLongChainKeepsTheOrder(EngineSetup setup) {
        Table rows = numbers(10_000);
        Table out = new Table();
        Flow flow = new Flow()
                .dummies("in", "a", "b", "out")
                .step("ordered", "SampleRows", "<linesrange>1..99999</linesrange>");
        flow.hops("in", "a", "ordered", "b", "out");
        setup.run(flow.plan(), feeding(rows, setup).tapping("out", Port.OUTPUT, out));
        assertThat(out.rows()).isEqualTo(rows.rows());
    }

    @ParameterizedTest
    @FieldSource("SETUPS")
    void aStreamThatSplitsAndMeetsAtALookupFinishes(EngineSetup setup) {
        int count = setup.batchSize() > 3 ? 60_000 : 3000;
        Flow flow = new Flow()
                .step("in", "Dummy", COPY)
                .step("count", "MemoryGroupBy", """
                        <group><field><name>k</name></field></group>
                        <fields><field><aggregate>n</aggregate><subject>id</subject><type>COUNT_ALL</type></field></fields>""")
                .step("lookup", "StreamLookup", """
                        <from>count</from><lookup><key><name>k</name><field>k</field></key>
                        <value><name>n</name><rename>n</rename><type>Integer</type></value></lookup>""")
                .hops("in", "lookup")
                .hops("in", "count", "lookup");
        Table out = new Table();
        setup.run(flow.plan(), feeding(numbers(count), setup).tapping("lookup", Port.OUTPUT, out));
        assertThat(out.lines())
                .isEqualTo(numbers(count).lines().stream()
                        .map(line -> line + " | " + count / 3)
                        .toList());
    }

    @ParameterizedTest
    @FieldSource("SETUPS")
    void everyCopyOfALookupGetsAllOfTheLookupRows(EngineSetup setup) {
        Flow flow = new Flow()
                .dummies("in", "table")
                .step("lookup", "StreamLookup", """
                        <copies>3</copies><from>table</from><lookup><key><name>id</name><field>id</field></key>
                        <value><name>k</name><rename>found</rename><type>Integer</type></value></lookup>""")
                .hops("in", "lookup")
                .hops("table", "lookup");
        Table out = new Table();
        Table reversed =
                Table.of(Stream.concat(Stream.of("id:Integer | k:Integer"), numbers(20).lines().reversed().stream())
                        .toList());
        setup.run(
                flow.plan(),
                feeding(numbers(20), setup)
                        .replacing("table", reversed.source(2))
                        .tapping("lookup", Port.OUTPUT, out));
        assertThat(out.rows()).hasSize(20).allMatch(row -> row.get(1).equals(row.get(2)));
    }

    @Test
    void randomGraphsFinishAndLoseNoRow() {
        Random random = new Random(11);
        for (int round = 0; round < 150; round++) {
            int size = 2 + random.nextInt(7);
            Flow flow = new Flow()
                    .info("<size_rowset>2</size_rowset>")
                    .dummies("in")
                    .hops("in", "s0");
            long[] expected = new long[size];
            expected[0] = 40;
            for (int step = 0; step < size; step++) {
                boolean sorts = random.nextInt(3) == 0;
                flow.step(
                        "s" + step,
                        sorts ? "SortRows" : "Dummy",
                        COPY + (sorts ? "<fields><field><name>k</name></field></fields>" : ""));
                for (int next = step + 1; next < size; next++) {
                    if (next == step + 1 || random.nextInt(3) == 0) {
                        flow.hops("s" + step, "s" + next);
                        expected[next] += expected[step];
                    }
                }
            }
            EngineSetup setup = SETUPS.get(round % SETUPS.size());
            RunResult result = setup.run(flow.plan(), feeding(numbers(40), setup));
            assertThat(result.succeeded()).isTrue();
            assertThat(result.metrics().stream()
                            .skip(1)
                            .mapToLong(StepMetrics::read)
                            .toArray())
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @FieldSource("SETUPS")
    void loadBalancingGivesEachRowToOneHop(EngineSetup setup) {
        Flow flow = new Flow()
                .step("in", "Dummy", "<distribute>Y</distribute><custom_distribution>LoadBalance</custom_distribution>")
                .dummies("a", "b", "out")
                .hops("in", "a", "out")
                .hops("in", "b", "out");
        Table out = new Table();
        setup.run(flow.plan(), feeding(numbers(500), setup).tapping("out", Port.OUTPUT, out));
        assertThat(out.lines().stream().sorted())
                .containsExactlyElementsOf(
                        numbers(500).lines().stream().sorted().toList());
    }

    @ParameterizedTest
    @FieldSource("SETUPS")
    void theEarliestRowIsReportedEvenIfALaterStepMeetsIt(EngineSetup setup) {
        for (String between : List.of("Dummy", "SampleRows")) {
            Flow flow = new Flow()
                    .dummies("in")
                    .step("first", "SelectValues", toInteger("a"))
                    .step("between", between, between.equals("Dummy") ? "" : "<linesrange>1..999</linesrange>")
                    .step("second", "SelectValues", toInteger("b"))
                    .hops("in", "first", "between", "second");
            RunResult result = setup.run(flow.plan(), feeding(texts(300, List.of(101), List.of(100, 200)), setup));
            assertThat(result.failure().orElseThrow().describe())
                    .startsWith("Step 'second': Row 100, field 'b'")
                    .contains("'y'");
        }
    }

    @ParameterizedTest
    @FieldSource("SETUPS")
    void rejectedRowsAreCountedAndLoggedAsKettleDoes(EngineSetup setup) {
        Flow flow = new Flow().dummies("in", "good", "bad").step("convert", "SelectValues", toInteger("a"));
        flow.hops("in", "convert", "good")
                .errorHop("convert", "bad", "<nr_valuename>n</nr_valuename><fields_valuename>f</fields_valuename>");
        Table bad = new Table();
        List<String> log = Collections.synchronizedList(new ArrayList<>());
        RunResult result = setup.run(
                flow.plan(),
                feeding(texts(10, List.of(3, 7), List.of()), setup)
                        .tapping("bad", Port.OUTPUT, bad)
                        .logging(LogLevel.BASIC, line -> log.add(line.subject() + " - " + line.text())));
        assertThat(result.succeeded()).isTrue();
        assertThat(bad.lines()).containsExactly("x | 3 | 1 | a", "x | 7 | 1 | a");
        assertThat(log).contains("convert.0 - Finished processing (I=0, O=0, R=10, W=8, U=0, E=2)");
    }

    @ParameterizedTest
    @FieldSource("SETUPS")
    void errorLimitsApplyAtEachRow(EngineSetup setup) {
        String percent = "<max_pct_errors>20</max_pct_errors><min_pct_rows>10</min_pct_rows>";
        assertThat(limited(setup, "<max_errors>2</max_errors>", 1, 2).succeeded())
                .isTrue();
        assertThat(limited(setup, "<max_errors>2</max_errors>", 1, 2, 90)
                        .failure()
                        .orElseThrow()
                        .message())
                .contains("More than 2", "row 90");
        assertThat(limited(setup, percent, 1, 2, 15).succeeded()).isTrue();
        assertThat(limited(setup, percent, 1, 2, 3).failure().orElseThrow().message())
                .contains("3 of 10 rows");
        assertThat(limited(setup, percent, 1, 2, 14).failure().orElseThrow().message())
                .contains("3 of 14 rows");
    }

    private static RunResult limited(EngineSetup setup, String limits, Integer... badRows) {
        Flow flow = new Flow().dummies("in", "bad").step("convert", "SelectValues", toInteger("a"));
        flow.hops("in", "convert").errorHop("convert", "bad", limits);
        return setup.run(flow.plan(), feeding(texts(100, List.of(badRows), List.of()), setup));
    }

    @Test
    void errorHandlingWhoseTargetIsGoneFailsTheRun() {
        Flow flow = new Flow().dummies("in").step("convert", "SelectValues", toInteger("a"));
        flow.hops("in", "convert").errorHop("convert", "deleted", "");
        EngineSetup setup = SETUPS.getFirst();
        assertThat(setup.run(flow.plan(), feeding(texts(3, List.of(2), List.of()), setup))
                        .status())
                .isEqualTo(RunResult.Status.FAILED);
    }

    @Test
    void aLoopAnUnknownTypeAndBadCopiesAreRefusedBeforeAnyRowMoves() {
        assertThat(refusal(new Flow().dummies("a", "b").hops("a", "b", "a")))
                .startsWith("NOT_STARTED")
                .contains("loop");
        assertThat(refusal(new Flow().step("a", "Teleport", "")))
                .isEqualTo("UNSUPPORTED Ladle does not support Teleport (step 'a')");
        assertThat(refusal(new Flow().step("a", "Dummy", "<copies>${N}</copies>")))
                .contains("Step 'a'", "copies is '${N}'");
    }

    private static String refusal(Flow flow) {
        RunResult result = SETUPS.getFirst().run(flow.plan(), RunOptions.defaults());
        return result.status() + " " + result.failure().orElseThrow().describe();
    }

    @Test
    void shortStreamsMergeInKettlesOrder() {
        List<String> sources = List.of("a", "b", "c", "d");
        Flow flow = new Flow().dummies("merged");
        Table merged = new Table();
        RunOptions options = RunOptions.defaults().tapping("merged", Port.OUTPUT, merged);
        for (String name : sources) {
            flow.dummies(name).hops(name, "merged");
            options = options.replacing(
                    name, Table.of(List.of("t:String", name, name)).source(1));
        }
        Opener late = context -> Operator.inOrder((in, out) -> {
            while (!sources.stream().allMatch(source -> context.hasFinished(source, 0))) {
                context.sleep(Duration.ofMillis(1));
            }
            in.forEach(out::emit);
        });
        Run run = flow.plan().start(options.opening(Map.of("merged", late)));
        assertThat(run.await().succeeded()).isTrue();
        assertThat(String.join("", merged.lines())).isEqualTo("aaccbbdd");
    }

    @Test
    void entrancesOfAMappingThatShareASourceGetItsRowsAsByHops(@TempDir Path folder) throws IOException {
        Path called = folder.resolve("sub.ktr");
        KettleFiles.save(
                new Flow()
                        .step("a", "MappingInput", "")
                        .step("b", "MappingInput", "")
                        .step("out", "MappingOutput", "")
                        .hops("a", "out")
                        .hops("b", "out")
                        .transformation(),
                called);
        for (String deals : List.of("Y", "N")) {
            Table out = new Table();
            Flow flow = new Flow()
                    .step("in", "Dummy", "<distribute>" + deals + "</distribute>")
                    .step("call", "Mapping", """
                            <filename>%s</filename><mappings><input>
                            <mapping><input_step>in</input_step><output_step>a</output_step></mapping>
                            <mapping><input_step>in</input_step><output_step>b</output_step></mapping>
                            </input></mappings><allow_multiple_input>Y</allow_multiple_input>""".formatted(called))
                    .hops("in", "call");
            RunOptions options = RunOptions.defaults()
                    .replacing("in", Table.of(List.of("n:Integer", "1", "2")).source(1))
                    .tapping("call", Port.OUTPUT, out);
            assertThat(flow.plan().start(options).await().failure()).isEmpty();
            assertThat(String.join("", out.lines().stream().sorted().toList()))
                    .isEqualTo(deals.equals("Y") ? "12" : "1122");
        }
    }
}
