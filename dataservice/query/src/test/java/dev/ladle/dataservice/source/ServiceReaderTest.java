package dev.ladle.dataservice.source;

import static dev.ladle.dataservice.source.Explanation.CacheUse.HIT;
import static dev.ladle.dataservice.source.Explanation.CacheUse.MISS;
import static dev.ladle.dataservice.source.Explanation.CacheUse.OFF;
import static dev.ladle.dataservice.source.Explanation.CacheUse.SHARED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.service.DataService.Cache;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServiceReaderTest {
    private static final int ALL = Integer.MAX_VALUE;
    private static final String ENDLESS = "999999999999";

    private final AtomicLong nanos = new AtomicLong();
    private final MemoryBudget budget = new MemoryBudget(4 << 20);
    private final ServiceReader reader = new ServiceReader(budget, nanos::get);

    @TempDir
    Path folder;

    private Scan open(Service service) {
        return reader.open(new ScanRequest(service, Map.of(), Predicate.TRUE));
    }

    private Answer all(Service service) {
        return Answer.of(open(service), ALL);
    }

    @Test
    void readingDoesNotProlongTheLifeOfAResult() {
        Service service = Sketch.counting("10").service(plain -> plain.withCache(new Cache(true, 1)));
        assertThat(all(service).cache()).isEqualTo(MISS);
        nanos.set(Duration.ofMillis(999).toNanos());
        Answer cached = all(service);
        assertThat(cached.cache()).isEqualTo(HIT);
        assertThat(cached.rows()).hasSize(10);
        assertThat(cached.scan().run()).isEmpty();
        nanos.set(Duration.ofSeconds(1).toNanos());
        assertThat(all(service).cache()).isEqualTo(MISS);
    }

    @Test
    void clearingGivesTheMemoryBack() {
        Service service = Sketch.counting("10000").service();
        all(service);
        assertThat(budget.used()).isGreaterThan(80_000);
        assertThat(reader.clear(service)).isTrue();
        assertThat(budget.used()).isZero();
        assertThat(reader.clear(service)).isFalse();
        assertThat(all(service).cache()).isEqualTo(MISS);
    }

    @Test
    void aRunThatWasUnderWayDoesNotUndoAClear() {
        Service service = Sketch.counting("100000").service();
        Scan scan = open(service);
        reader.clear(service);
        assertThat(Answer.of(scan, ALL).rows()).hasSize(100_000);
        assertThat(all(service).cache()).isEqualTo(MISS);
    }

    @Test
    void theKeyIsTheContentAndTheParameters() {
        Sketch sketch = Sketch.of(
                        "Get",
                        "GetVariable",
                        "<fields><field><name>v</name><variable>${p}</variable><type>String</type></field></fields>")
                .parameter("p", "none");
        for (String value : List.of("a", "b", "${p}")) {
            Scan scan = reader.open(new ScanRequest(sketch.service(), Map.of("p", value), Predicate.TRUE));
            assertThat(Answer.of(scan, ALL).column(0)).containsExactly(value);
        }
        Service service = sketch.service();
        assertThat(all(service).column(0)).containsExactly("none");
        assertThat(all(Catalog.of(service.transformation(), Variables.NONE).require("S"))
                        .cache())
                .isEqualTo(HIT);
        assertThat(reader.explain(new ScanRequest(service, Map.of("undeclared", "x"), Predicate.TRUE))
                        .cache())
                .isEqualTo(HIT);
        assertThat(all(sketch.then("More", "Dummy", "").service()).cache()).isEqualTo(MISS);
        assertThat(all(sketch.service(plain -> plain.withCache(Cache.OFF))).cache())
                .isEqualTo(OFF);
    }

    @Test
    void aLimitEndsAnEndlessSourceAndLeavesNothingCached() {
        Service service = Sketch.counting(ENDLESS).service();
        Answer first = Answer.of(open(service), 10);
        assertThat(first.rows()).hasSize(10);
        assertThat(first.scan().run().orElseThrow().await().failure()).isEmpty();
        assertThat(Answer.of(open(service), 50_000).cache()).isEqualTo(MISS);
    }

    @Test
    void theStoredRowLimitMakesACompleteResult() {
        Service service = Sketch.counting(ENDLESS).service(plain -> plain.withRowLimit(5000));
        assertThat(all(service).column(0)).hasSize(5000).endsWith(5000L);
        assertThat(all(service).cache()).isEqualTo(HIT);
    }

    @Test
    void aResultLargerThanTheCacheIsGivenButNotKept() {
        Service service = Sketch.counting("400000").service();
        assertThat(all(service).rows()).hasSize(400_000);
        assertThat(budget.used()).isZero();
        assertThat(reader.explain(new ScanRequest(service, Map.of(), Predicate.TRUE))
                        .cache())
                .isEqualTo(MISS);
    }

    @Test
    void manyResultsStayWithinHalfTheBudget() {
        for (int i = 0; i < 12; i++) {
            all(Sketch.counting(Integer.toString(50_000 + i)).service());
        }
        assertThat(budget.used()).isBetween(1L, budget.limit() / 2);
    }

    @Test
    void aStalledFirstQueryHoldsNobodyUpAndMissesNothing() {
        Service service = Sketch.counting("400000").service();
        Scan stalled = open(service);
        Answer second = all(service);
        assertThat(second.cache()).isEqualTo(SHARED);
        assertThat(second.scan().run()).isEqualTo(stalled.run());
        assertThat(second.rows()).hasSize(400_000);
        assertThat(Answer.of(stalled, ALL).rows().equals(second.rows())).isTrue();
        assertThat(budget.used()).isZero();
    }

    @Test
    void aStoppedFirstQueryLeavesTheRunToTheOthers() {
        Service service = Sketch.counting("100000").service();
        Scan first = open(service);
        Scan second = open(service);
        first.close();
        assertThat(Answer.of(second, ALL).rows()).hasSize(100_000);
        assertThat(all(service).cache()).isEqualTo(HIT);
    }

    @Test
    void queriesThatComeAndGoAtOnceAllGetTheirRows() throws Exception {
        Service service = Sketch.counting("30000").service();
        List<Callable<Boolean>> queries = new Random(3)
                .ints(200, 1, 40_000)
                .<Callable<Boolean>>mapToObj(limit -> () -> {
                    if (limit % 3 == 0) {
                        reader.clear(service);
                    }
                    List<Object> expected = LongStream.rangeClosed(1, Math.min(limit, 30_000))
                            .<Object>mapToObj(n -> n)
                            .toList();
                    return Answer.of(open(service), limit).column(0).equals(expected);
                })
                .toList();
        try (ExecutorService clients = Executors.newFixedThreadPool(8)) {
            assertThat(clients.invokeAll(queries)).allMatch(Future::resultNow);
        }
    }

    @Test
    void stoppingTheOnlyQueryEndsTheRun() {
        Scan scan =
                open(Sketch.counting(ENDLESS).then("Never", "FilterRows", """
                <compare><condition><leftvalue>n</leftvalue><function>IS NULL</function></condition></compare>""").service());
        Run query = Answer.start(scan, ALL, new ArrayList<>());
        query.stop();
        assertThat(query.await().status()).isEqualTo(RunResult.Status.STOPPED);
        scan.close();
        assertThat(scan.run().orElseThrow().await().failure()).isEmpty();
    }

    @Test
    void aFailedOrStoppedRunFailsTheQueryAndIsNotCached() {
        Service failing = Sketch.counting("100000")
                .then("Fail", "Abort", "<row_threshold>9000</row_threshold>")
                .service();
        for (int i = 0; i < 2; i++) {
            assertThatThrownBy(() -> all(failing)).hasMessageContaining("The data service 's' failed. Step 'Fail'");
        }
        Scan scan = open(Sketch.counting(ENDLESS).service());
        scan.run().orElseThrow().stop();
        assertThatThrownBy(() -> Answer.of(scan, ALL)).hasMessageContaining("was stopped");
    }

    @Test
    void aWriterRunsToTheEndWhateverTheLimit() throws IOException {
        Sketch sketch = Sketch.counting("100000").then("Write", "TextFileOutput", """
                <separator>,</separator><header>N</header><file><name>%s</name></file>""".formatted(folder.resolve("all")));
        assertThat(Answer.of(open(sketch.then("Out", "Dummy", "").service()), 3).rows())
                .hasSize(3);
        assertThat(Files.readAllLines(folder.resolve("all")).size()).isEqualTo(100_000);
    }

    @Test
    void aWriterThatFailsAfterTheLimitStillFailsTheQuery() {
        String connection = Store.SQLITE.create(folder, """
                CREATE TABLE copy (n INT CHECK (n < 150000));
                CREATE VIEW numbers AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c LIMIT 150000) SELECT n FROM c""");
        Service service = Sketch.reading(connection, "SELECT n FROM numbers")
                .then("Write", "TableOutput", "<connection>db</connection><table>copy</table><commit>1000</commit>")
                .service();
        assertThatThrownBy(() -> Answer.of(open(service), 3)).hasMessageContaining("Step 'Write'");
    }

    @Test
    void aChangedSourceFailsOneQueryAndIsThenLookedAtAgain() {
        String connection = Store.SQLITE.create(folder, "CREATE TABLE t (a INT, b INT); INSERT INTO t VALUES (1, 2)");
        Service service = Sketch.reading(connection, "SELECT * FROM t").service();
        assertThat(service.schema().names()).containsExactly("a", "b");
        Store.execute(connection, "ALTER TABLE t DROP COLUMN a");
        assertThatThrownBy(() -> all(service)).hasMessageContaining("'a', which is missing");
        assertThat(all(service).rows()).containsExactly(List.of(2L));
    }

    @Test
    void aChangeToACalledFlowAtAnyDepthDropsTheRows() throws IOException {
        Path inner = Files.writeString(folder.resolve("inner.ktr"), "<transformation/>");
        Path outer = Files.writeString(
                folder.resolve("outer.ktr"),
                calling(inner).transformation().xml().source());
        Service service = calling(outer).service();
        assertThat(List.of(all(service).cache(), all(service).cache())).containsExactly(MISS, HIT);

        Files.writeString(inner, "<transformation><info/></transformation>");
        assertThat(List.of(all(service).cache(), all(service).cache())).containsExactly(MISS, HIT);

        Files.delete(inner);
        assertThat(all(service).cache()).isEqualTo(MISS);
    }

    @Test
    void aChangeToASharedConnectionDropsTheRows() throws IOException {
        String xml =
                "<sharedobjects><connection><name>db</name><type>SQLITE</type><database>%s</database></connection></sharedobjects>";
        Path shared = Files.writeString(folder.resolve("shared.xml"), xml.formatted(folder.resolve("a.db")));
        for (String name : List.of("a.db", "b.db")) {
            Files.createFile(folder.resolve(name));
        }
        Service service = Sketch.reading(
                        "", "SELECT CAST(file AS TEXT) AS file FROM pragma_database_list WHERE name = 'main'")
                .change(root -> root.withText("info/shared_objects_file", shared.toString()))
                .service();
        assertThat(all(service).rows().toString()).contains("a.db");
        assertThat(all(service).cache()).isEqualTo(HIT);

        Files.writeString(shared, xml.formatted(folder.resolve("b.db")));
        assertThat(all(service).rows().toString()).contains("b.db");
    }

    private static Sketch calling(Path flow) {
        return Sketch.counting("1")
                .then(
                        "Call",
                        "TransExecutor",
                        "<filename>" + flow + "</filename><group_size>1</group_size>"
                                + "<executors_output_step>Out</executors_output_step>")
                .then("Out", "Dummy", "");
    }
}
