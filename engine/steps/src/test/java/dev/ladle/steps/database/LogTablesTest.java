package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.logtable.Ancestry;
import dev.ladle.engine.logtable.DateRange;
import dev.ladle.engine.logtable.Ledger;
import dev.ladle.engine.logtable.LogStore;
import dev.ladle.engine.logtable.LogTableKind;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.Flow;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@Timeout(120)
@EnumSource(
        value = Product.class,
        names = {"SQLITE", "H2", "POSTGRESQL", "MARIADB"})
class LogTablesTest {
    private static final Variables DEFAULTS =
            Variables.NONE.with(Map.of("KETTLE_TRANS_LOG_DB", "db", "KETTLE_TRANS_LOG_TABLE", "runs"));
    private static final RunOptions LOGGED =
            RunOptions.defaults().variables(DEFAULTS).logging(LogLevel.BASIC, _ -> {});

    private final Product product;
    private Bench bench;

    LogTablesTest(Product product) {
        this.product = product;
    }

    @BeforeEach
    void createDatabase(@TempDir Path folder) {
        bench = new Bench(product.create(folder));
    }

    @Test
    void everyTableGetsItsRows() {
        Flow flow = rows(3).info("<capture_step_performance>Y</capture_step_performance><log>"
                + "<trans-log-table><field><id>LINES_READ</id><enabled>Y</enabled><name>seen</name><subject>END</subject></field></trans-log-table>"
                + block("step", "steps") + block("perf", "samples") + block("channel", "channels")
                + block("metrics", "spans") + "</log>");
        assertThat(created(flow).start(LOGGED).await().succeeded()).isTrue();

        assertThat(bench.lines("SELECT ID_BATCH, TRANSNAME, STATUS, seen, LINES_WRITTEN, ERRORS FROM runs"))
                .containsExactly("1 | test | end | 3 | 0 | 0");
        assertThat(bench.count("runs WHERE LOG_FIELD LIKE '%Finished processing%END%'"))
                .isOne();
        for (String table : List.of("steps", "samples")) {
            assertThat(bench.lines(
                            "SELECT STEPNAME, sum(LINES_READ) FROM " + table + " WHERE ID_BATCH = 1 GROUP BY STEPNAME"))
                    .containsExactlyInAnyOrder("rows | 0", "end | 3");
        }
        assertThat(
                        bench.count(
                                "channels c JOIN runs r ON c.PARENT_CHANNEL_ID = r.CHANNEL_ID JOIN steps s ON s.CHANNEL_ID = c.CHANNEL_ID"))
                .isEqualTo(2);
        assertThat(bench.count("spans WHERE METRICS_CODE = 'METRIC_STEP_EXECUTION'"))
                .isEqualTo(4);
    }

    @Test
    void runsAtTheSameTimeGetBatchIdsOfTheirOwn() {
        Plan plan = created(rows(1));
        List<Run> runs = Stream.generate(() -> plan.start(LOGGED)).limit(4).toList();
        assertThat(runs).allSatisfy(run -> assertThat(run.await().failure()).isEmpty());
        assertThat(bench.lines("SELECT ID_BATCH FROM runs WHERE STATUS = 'end' ORDER BY 1"))
                .containsExactly("1", "2", "3", "4");
    }

    @Test
    void aSequenceNumbersTheRunsWhereKettleUsesOne(@TempDir Path folder) {
        boolean hasSequences = product == Product.H2 || product == Product.POSTGRESQL;
        bench = new Bench(product.create(folder), "EXTRA_OPTION_" + product + ".SEQUENCE_FOR_BATCH_ID", "run_ids");
        if (hasSequences) {
            bench.sql("CREATE SEQUENCE run_ids START WITH 70");
        }
        assertThat(idsOfTwoRuns()).isEqualTo(hasSequences ? List.of("70", "71") : List.of("1", "2"));
    }

    @Test
    void aStatementThatGeneratesAKeyNumbersTheRuns(@TempDir Path folder) {
        String counting = "INSERT INTO counter (n) VALUES (0)";
        bench = new Bench(
                product.create(folder),
                "EXTRA_OPTION_" + product + ".AUTOINCREMENT_SQL_FOR_BATCH_ID",
                product == Product.MARIADB ? "UPDATE counter SET id = LAST_INSERT_ID(id + 1)" : counting);
        bench.sql("CREATE TABLE counter (id " + product.generatedKey + ", n INT);" + counting);
        assertThat(idsOfTwoRuns()).containsExactly("2", "3");
    }

    private List<String> idsOfTwoRuns() {
        Plan plan = created(rows(1));
        for (int run = 0; run < 2; run++) {
            assertThat(plan.start(LOGGED).await().failure()).isEmpty();
        }
        return bench.lines("SELECT ID_BATCH FROM runs WHERE STATUS = 'end' ORDER BY 1");
    }

    @Test
    void aRangeStartsWhereTheLastGoodRunEnded() {
        Plan good = created(rows(1));
        good.start(LOGGED).await();
        rows(1).step("fail", "Abort", "<abort_option>ABORT_WITH_ERROR</abort_option>")
                .hops("end", "fail")
                .plan()
                .start(LOGGED)
                .await();
        good.start(LOGGED).await();

        assertThat(bench.lines("SELECT STATUS, ERRORS FROM runs ORDER BY ID_BATCH"))
                .containsExactly("end | 0", "stop | 1", "end | 0");
        assertThat(
                        bench.lines(
                                "SELECT b.ID_BATCH FROM runs a JOIN runs b ON a.ENDDATE = b.STARTDATE WHERE a.ID_BATCH = 1 ORDER BY 1"))
                .containsExactly("2", "3");
    }

    @Test
    void theMaxDateTableEndsTheRangeAndAChangedDependencyRestartsIt() {
        String source = "<connection>db</connection><table>%s</table><field>changed</field>";
        Flow flow = rows(1).info("<maxdate>" + source.formatted("facts") + "<offset>60</offset></maxdate>"
                + "<dependencies><dependency>" + source.formatted("rates") + "</dependency></dependencies>");
        created(flow);
        bench.sql("CREATE TABLE facts (changed TIMESTAMP); INSERT INTO facts VALUES ('2020-01-01 10:00:00');"
                + "CREATE TABLE rates (changed TIMESTAMP); INSERT INTO rates VALUES ('2019-01-01 10:00:00')");
        Instant end = LocalDateTime.parse("2020-01-01T10:01")
                .atZone(ZoneId.systemDefault())
                .toInstant();

        assertThat(range(flow).end()).isEqualTo(end);
        flow.plan().start(LOGGED).await();
        assertThat(range(flow).start()).isEqualTo(end);
        bench.sql("INSERT INTO rates VALUES ('2019-06-01 10:00:00')");
        assertThat(range(flow).start()).isEqualTo(DateRange.EARLIEST);
    }

    @Test
    void aLongRunIsUpdatedAndOldRowsAreDeleted() {
        Flow flow = rows(2_000_000_000)
                .info(
                        "<log><trans-log-table><interval>0.05</interval><timeout_days>1</timeout_days></trans-log-table></log>");
        Plan plan = created(flow);
        bench.sql("INSERT INTO runs (ID_BATCH, LOGDATE) VALUES (7, NULL)");
        rows(1).plan().start(LOGGED).await();
        bench.sql("UPDATE runs SET LOGDATE = STARTDATE");
        Run run = plan.start(LOGGED.tapping("end", Port.OUTPUT, _ -> LockSupport.parkNanos(5_000_000)));
        while (!run.isDone() && bench.count("runs WHERE STATUS = 'running'") == 0) {
            LockSupport.parkNanos(20_000_000);
        }
        run.stop();
        assertThat(run.await().status()).isEqualTo(RunResult.Status.STOPPED);
        assertThat(bench.lines("SELECT ID_BATCH FROM runs ORDER BY 1")).containsExactly("7", "9");
    }

    @Test
    void aPreviewWritesNothing() {
        Plan plan = created(rows(2));
        assertThat(Preview.of(plan.transformation(), "end", 5, LOGGED)
                        .await()
                        .rows()
                        .size())
                .isEqualTo(2);
        assertThat(bench.count("runs")).isZero();
    }

    @Test
    void aTableThatCannotBeWrittenFailsTheRun() {
        assertThat(rows(1).plan().start(LOGGED).await().status()).isEqualTo(RunResult.Status.NOT_STARTED);
        created(rows(1));
        RunResult result = rows(1).info("<log>" + block("step", "absent") + "</log>")
                .plan()
                .start(LOGGED)
                .await();
        assertThat(result.failure().orElseThrow().message())
                .startsWith("Cannot write the log table 'absent' on 'db': ");
        assertThat(bench.lines("SELECT ERRORS FROM runs")).containsExactly("1");
    }

    private static DateRange range(Flow flow) {
        return new Ledger(Environment.of(flow.transformation(), DEFAULTS), new LogTail(), Ancestry.NONE).dateRange();
    }

    private Flow rows(long count) {
        return bench.flow()
                .step("rows", "RowGenerator", "<limit>" + count + "</limit>")
                .dummies("end")
                .hops("rows", "end");
    }

    private Plan created(Flow flow) {
        for (LogTableKind kind : LogTableKind.ofTransformations()) {
            LogStore.find(kind, Environment.of(flow.transformation(), DEFAULTS), Log.SILENT)
                    .ifPresent(table -> bench.sql(table.createTable()));
        }
        return flow.plan();
    }

    private static String block(String kind, String table) {
        return "<%1$s-log-table><connection>db</connection><table>%2$s</table></%1$s-log-table>".formatted(kind, table);
    }
}
