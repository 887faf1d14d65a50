package dev.ladle.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.Statements;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.logtable.LogStore;
import dev.ladle.engine.logtable.LogTableKind;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobLogTablesTest {
    @TempDir
    Path folder;

    @Test
    void aJobItsEntriesAndWhatTheyCallAreListed() {
        TestJob job = logged().transformation(
                        "child",
                        "",
                        "RowGenerator <limit>2</limit>",
                        "SystemInfo <fields><field><name>id</name><type>job batch ID</type></field></fields>",
                        "RowsToResult")
                .entry("load", "TRANS", "<filename>child.ktr</filename>")
                .hops("START", "load");
        LogTableKind.ofJobs()
                .forEach(kind -> table(job, kind)
                        .connection()
                        .execute(Variables.NONE, table(job, kind).createTable()));
        job.run();
        assertThat(job.run().result().rows())
                .as(job.log())
                .flatMap(batch -> batch.row(0))
                .containsExactly(2L);

        assertThat(rows(job, "SELECT ID_JOB, JOBNAME, STATUS, ERRORS FROM jobs"))
                .containsExactly("[1, main, end, 0]", "[2, main, end, 0]");
        assertThat(rows(job, "SELECT STEPNAME, NR_RESULT_ROWS FROM entries WHERE ID_BATCH = 2"))
                .containsExactly("[START, 0]", "[load, 2]");
        assertThat(
                        rows(
                                job,
                                "SELECT a.OBJECT_NAME, b.OBJECT_NAME FROM channels a JOIN channels b ON b.PARENT_CHANNEL_ID = a.CHANNEL_ID WHERE a.ID_BATCH = 2"))
                .containsExactlyInAnyOrder(
                        "[main, START]",
                        "[main, load]",
                        "[load, child]",
                        "[child, step 0]",
                        "[child, step 1]",
                        "[child, step 2]");
    }

    @Test
    void aJobDoesNotStartWithoutItsTable() {
        TestJob job = logged();
        assertThat(job.run().status()).isEqualTo(RunResult.Status.NOT_STARTED);
        assertThat(job.log()).contains("Cannot read the log table 'jobs' on 'db'");
    }

    private TestJob logged() {
        return new TestJob(folder).with("""
                <connection><name>db</name><type>SQLITE</type><database>%s</database></connection>
                <job-log-table><connection>db</connection><table>jobs</table></job-log-table>
                <jobentry-log-table><connection>db</connection><table>entries</table></jobentry-log-table>
                <channel-log-table><connection>db</connection><table>channels</table></channel-log-table>
                <pass_batchid>Y</pass_batchid>""".formatted(folder.resolve("log.db")));
    }

    private static LogStore table(TestJob job, LogTableKind kind) {
        return LogStore.find(kind, Environment.of(job.save(), Variables.NONE), Log.SILENT)
                .orElseThrow();
    }

    private static List<String> rows(TestJob job, String sql) {
        try (Database database = Database.open(table(job, LogTableKind.JOB).connection(), Variables.NONE)) {
            Batch rows = database.call(_ -> new Statements(database).firstRows(0, sql));
            return IntStream.range(0, rows.size())
                    .mapToObj(row -> rows.row(row).toString())
                    .toList();
        }
    }
}
