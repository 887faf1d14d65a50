package dev.ladle.dataservice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.dataservice.source.Catalog;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class QueryTest {
    private static final String ENDLESS = """
            <transformation>
              <info><name>numbers</name>
                <parameters><parameter><name>p</name><default_value>none</default_value></parameter>
                  <parameter><name>ROWS</name><default_value>900000000000000</default_value></parameter></parameters>
              </info>
              <order><hop><from>Rows</from><to>numbers</to><enabled>Y</enabled></hop></order>
              <step><name>Rows</name><type>RowGenerator</type><limit>${ROWS}</limit><GUI><draw>Y</draw></GUI></step>
              <step><name>numbers</name><type>Sequence</type><valuename>n</valuename><start_at>1</start_at>
                <increment_by>1</increment_by><max_value>900000000000000</max_value><GUI><draw>Y</draw></GUI></step>
              <step><name>echo</name><type>GetVariable</type>
                <fields><field><name>v</name><variable>${p}</variable><type>String</type></field></fields>
                <GUI><draw>Y</draw></GUI></step>
            </transformation>""";

    private final Transformation flow =
            GridServices.serving(GridServices.serving(Transformation.parse(ENDLESS), "numbers"), "echo");
    private final QueryEngine engine = new QueryEngine(Catalog.of(flow, Variables.NONE));

    private String answer(String sql, QueryOptions options) {
        return SqliteServices.rows(engine, sql, options).toString();
    }

    private static QueryOptions rows(int count) {
        return QueryOptions.DEFAULTS.withParameters(Map.of("ROWS", Integer.toString(count)));
    }

    @Test
    void aLimitEndsAnEndlessService() {
        try (Query query =
                engine.execute("SELECT n * 2 FROM numbers WHERE n % 5000 = 0 LIMIT 1, 2", QueryOptions.DEFAULTS)) {
            assertThat(query)
                    .flatMap(batch -> IntStream.range(0, batch.size())
                            .mapToObj(row -> batch.value(0, row))
                            .toList())
                    .containsExactly(20_000L, 30_000L);
            assertThat(query.serviceRuns())
                    .singleElement()
                    .satisfies(run -> assertThat(run.await().failure()).isEmpty());
        }
        assertThat(answer("SELECT n FROM numbers", QueryOptions.DEFAULTS.withMaxRows(2)))
                .isEqualTo("[[1], [2]]");
        assertThat(answer("SELECT n, v FROM numbers, echo LIMIT 1", QueryOptions.DEFAULTS))
                .isEqualTo("[[1, none]]");
        assertThat(answer("SELECT n FROM numbers UNION ALL SELECT 0 - n FROM numbers LIMIT 1", QueryOptions.DEFAULTS))
                .isEqualTo("[[1]]");
    }

    @Test
    void aStoppedQueryNeverLooksComplete() {
        for (String sql : List.of("SELECT * FROM numbers", "SELECT COUNT(*) FROM numbers")) {
            Query query = engine.execute(sql, QueryOptions.DEFAULTS);
            query.stop();

            assertThatThrownBy(query::next).isInstanceOf(Query.Failure.class).hasMessage("The query was stopped.");
            assertThat(query.generatedRun().await().status()).isEqualTo(RunResult.Status.STOPPED);
            query.serviceRuns().forEach(Run::await);
        }
    }

    @Test
    void aReaderThatIsBehindHoldsUpOnlyItsOwnQuery() {
        List<Query> stalled = Stream.generate(() -> engine.execute("SELECT n + 1 FROM numbers", QueryOptions.DEFAULTS))
                .limit(8)
                .toList();
        stalled.forEach(Query::next);

        assertThat(answer("SELECT SUM(n) FROM numbers", rows(100_000))).isEqualTo("[[5000050000]]");
        for (Query query : stalled) {
            assertThat(query.generatedRun().metrics().getLast().read()).isLessThan(100_000);
            query.close();
            query.generatedRun().await();
        }
    }

    @Test
    void aFailureAfterSomeRowsIsThrown() {
        try (Query query = engine.execute("SELECT 1 / (n - 50000) FROM numbers", QueryOptions.DEFAULTS)) {
            assertThat(query.next()).isNotNull();
            assertThatThrownBy(() -> query.forEach(_ -> {}))
                    .isInstanceOf(Query.Failure.class)
                    .hasMessageContaining("divides by zero");
        }
    }

    @Test
    void inlineParametersBeatTheOptionsAndArePartOfTheCacheKey() {
        QueryOptions given = QueryOptions.DEFAULTS.withParameters(Map.of("p", "given"));

        assertThat(answer("SELECT v FROM echo WHERE PARAMETER('p')='a'", given)).isEqualTo("[[a]]");
        assertThat(answer("SELECT v FROM echo WHERE PARAMETER('p')='b'", given)).isEqualTo("[[b]]");
        assertThat(answer("SELECT v FROM echo WHERE PARAMETER('p') = ?", given.withArguments(List.of("it's"))))
                .isEqualTo("[[it's]]");
        assertThat(answer("SELECT v FROM echo", given)).isEqualTo("[[given]]");
    }

    @Test
    void aServiceCanBeJoinedWithItselfWhileItRuns() {
        String join = "SELECT COUNT(*) FROM numbers a JOIN numbers b ON a.n = b.n + 1 WHERE b.n % 2 = 0";
        assertThat(answer(join, rows(600_000))).isEqualTo("[[299999]]");
        assertThat(answer("SELECT COUNT(*) FROM numbers WHERE n > (SELECT AVG(n) FROM numbers)", rows(600_002)))
                .isEqualTo("[[300001]]");
        assertThat(answer(
                        "SELECT COUNT(*) FROM (SELECT n FROM numbers UNION ALL SELECT n FROM numbers WHERE n > 3) t",
                        rows(600_003)))
                .isEqualTo("[[1200003]]");
    }

    @Test
    void subqueriesJoinByKeyAndNotRowByRow() {
        for (String test : List.of(
                "n NOT IN (SELECT n + 7 FROM numbers)",
                "NOT EXISTS (SELECT 1 FROM numbers b WHERE b.n + 7 = a.n)",
                "(SELECT COUNT(*) FROM numbers b WHERE a.n - 7 = b.n) = 0",
                "n NOT IN (SELECT b.n FROM numbers b WHERE b.n = a.n AND b.n > 7)")) {
            assertThat(answer("SELECT COUNT(*) FROM numbers a WHERE " + test, rows(200_000)))
                    .as(test)
                    .isEqualTo("[[7]]");
        }
    }

    @Test
    void theLogsAreKeptApart() {
        List<LogLine> service = new CopyOnWriteArrayList<>();
        List<LogLine> generated = new CopyOnWriteArrayList<>();

        answer("SELECT COUNT(*) FROM numbers", rows(3).withLogging(LogLevel.BASIC, service::add, generated::add));

        assertThat(service).extracting(LogLine::subject).contains("Rows.0").doesNotContain("Group.0");
        assertThat(generated).extracting(LogLine::subject).contains("Group.0").doesNotContain("Rows.0");
    }

    @Test
    void theGeneratedTransformationChecksAndRunsByItself(@TempDir Path folder) {
        Path file = folder.resolve("numbers.ktr");
        KettleFiles.save(flow, file);
        String sql =
                "SELECT v, SUM(n) FROM numbers, echo WHERE n > 1 AND PARAMETER('ROWS') = '4' GROUP BY v ORDER BY 2";
        QueryPlan plan = new QueryEngine(Catalog.of(KettleFiles.readTransformation(file), Variables.NONE))
                .explain(sql, QueryOptions.DEFAULTS);
        KettleFiles.save(plan.transformation(), folder.resolve("generated.ktr"));
        Transformation generated = KettleFiles.readTransformation(folder.resolve("generated.ktr"));

        assertThat(generated.steps())
                .extracting(StepNode::type)
                .contains("ServiceScan", "SqlFilter", "SqlJoin", "MemoryGroupBy", "SortRows");
        assertThat(generated.steps())
                .extracting(step -> List.of(step.x(), step.y()))
                .doesNotHaveDuplicates();
        assertThat(generated.steps()).flatMap(Checks::unsupportedIn).isEmpty();
        assertThat(Preview.of(generated, "Result", 10, RunOptions.defaults())
                        .await()
                        .rows()
                        .row(0))
                .containsExactly("none", 9L);
    }

    @Test
    void theServiceOfKettlesSampleAnswers() {
        Path sample = Path.of(
                System.getProperty("ladle.checkout"), "../shared/corpus/samples/transformations/DistinctCount.ktr");
        assumeTrue(Files.exists(sample), "The corpus is not beside this checkout.");
        QueryEngine samples = new QueryEngine(Catalog.of(KettleFiles.readTransformation(sample), Variables.NONE));
        String service = "DistinctCount-Generate Row v1b-1831745341";

        assertThat(samples.tables()).containsExactly(service);
        assertThat(samples.columns(service).names()).containsExactly("v1", "v2", "v3");
        assertThat(SqliteServices.rows(
                                samples,
                                "SELECT v1, COUNT(*) FROM \"" + service + "\" GROUP BY v1",
                                QueryOptions.DEFAULTS)
                        .toString())
                .isEqualTo("[[v1b, 1]]");
    }
}
