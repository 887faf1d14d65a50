package dev.ladle.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Handover;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import dev.ladle.jobs.run.JobRun;
import dev.ladle.jobs.run.ResumableJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobRunTest {
    private static final String THREE_ROWS =
            "DataGrid <fields><field><name>n</name><type>Integer</type></field></fields>"
                    + "<data><line><item>1</item></line><line><item>2</item></line><line><item>3</item></line></data>";
    private static final String FOR_EVERY_ROW = "<exec_per_row>Y</exec_per_row><parameters><parameter><name>N</name>"
            + "<stream_name>n</stream_name></parameter></parameters>";
    private static final String DECLARES_N =
            "<parameters><parameter><name>N</name><default_value>child</default_value></parameter></parameters>";
    private static final String MISSING = "<filename>missing.ktr</filename>";

    @TempDir
    Path folder;

    private TestJob withRows() {
        return new TestJob(folder)
                .transformation("rows", "", THREE_ROWS, "RowsToResult")
                .entry("rows", "TRANS", "<filename>rows.ktr</filename>")
                .hops("START", "rows");
    }

    private static String own(String key, Object value, String... more) {
        String attribute = "<attribute><key>%s</key><value>%s</value></attribute>";
        return "<attributes><group><name>Ladle</name>" + attribute.formatted(key, value)
                + (more.length == 0 ? "" : attribute.formatted(more[0], more[1])) + "</group></attributes>";
    }

    private static String sets(String name, String value, String scope) {
        return "<replacevars>Y</replacevars><fields><field><variable_name>%s</variable_name><variable_value>%s</variable_value><variable_type>%s</variable_type></field></fields>"
                .formatted(name, value, scope);
    }

    private static String reads(String variable) {
        return "GetVariable <fields><field><name>v</name><variable>${" + variable + "}</variable></field></fields>";
    }

    private static List<Object> values(JobRun.Outcome outcome) {
        List<Object> values = new ArrayList<>();
        outcome.result()
                .rows()
                .forEach(rows -> IntStream.range(0, rows.size()).forEach(row -> values.addAll(rows.row(row))));
        return values;
    }

    @Test
    void anUnhandledFailureIsNotForgotten() throws IOException {
        TestJob job = new TestJob(folder)
                .entry("bad", "TRANS", MISSING)
                .notes("good")
                .hops("START", "bad")
                .hops("START", "good");
        assertThat(job.run().status()).isEqualTo(Status.FAILED);
        assertThat(job.trace()).isEqualTo("good");
    }

    @Test
    void theEntryAfterOneForEveryRowSeesAllRunsRows() {
        TestJob job = withRows()
                .transformation("each", DECLARES_N, reads("N"), "RowsToResult")
                .entry("each", "TRANS", "<filename>each.ktr</filename>" + FOR_EVERY_ROW)
                .onSuccess("rows", "each");
        assertThat(values(job.run())).containsExactly("1", "2", "3");
    }

    @Test
    void noRowsReplaceTheRowsBeforeUnlessSuppressed() {
        for (String suppress : List.of("N", "Y")) {
            TestJob job = withRows()
                    .transformation(
                            "none", "", "RowsFromResult", "SampleRows <linesrange>9</linesrange>", "RowsToResult")
                    .entry(
                            "none",
                            "TRANS",
                            "<filename>none.ktr</filename><suppress_result_data>" + suppress
                                    + "</suppress_result_data>")
                    .transformation("last", "", "RowsFromResult", "RowsToResult")
                    .entry("last", "TRANS", "<filename>last.ktr</filename>")
                    .onSuccess("rows", "none")
                    .onSuccess("none", "last");
            assertThat(values(job.run())).as(job.log()).hasSize(suppress.equals("Y") ? 3 : 0);
        }
    }

    @Test
    void withPassingOffAChildSeesItsDefaultAndVariablesForEveryRun() {
        for (var expected : Map.of("N", "child", "ALL", "everywhere").entrySet()) {
            TestJob job = new TestJob(folder)
                    .transformation("sub", DECLARES_N, reads(expected.getKey()), "RowsToResult")
                    .entry("n", "SET_VARIABLES", sets("N", "parent", "CURRENT_JOB"))
                    .entry("all", "SET_VARIABLES", sets("ALL", "everywhere", "JVM"))
                    .entry(
                            "sub",
                            "TRANS",
                            "<filename>sub.ktr</filename><parameters><pass_all_parameters>N</pass_all_parameters></parameters>")
                    .hops("START", "n", "all", "sub");
            assertThat(values(job.run())).containsExactly(expected.getValue());
        }
        assertThat(System.getProperty("ALL")).isNull();
    }

    @Test
    void aLoopOfThousandsOfRoundsFinishes() throws IOException {
        TestJob job = new TestJob(folder)
                .entry("count", "EVAL", """
                        <script>var round = Number(parent_job.getVariable("ROUND", "0")) + 1;
                        parent_job.setVariable("ROUND", String(round));
                        round == 3000;</script>""")
                .entry("again", "SPECIAL", "<dummy>Y</dummy>")
                .notes("done")
                .hops("START", "count")
                .onFailure("count", "again")
                .hops("again", "count")
                .onSuccess("count", "done");
        assertThat(job.run().status()).isEqualTo(Status.SUCCEEDED);
        assertThat(job.trace()).isEqualTo("done");
    }

    @Test
    void loopsAndRepeatsGoOnUntilStopped() {
        TestJob loop = new TestJob(folder)
                .entry("a", "SUCCESS", "")
                .entry("b", "SUCCESS", "")
                .hops("START", "a", "b", "a");
        TestJob repeat = new TestJob(folder, "again", "<repeat>Y</repeat>")
                .entry("a", "SUCCESS", "")
                .hops("START", "a");
        for (TestJob job : List.of(loop, repeat)) {
            AtomicInteger rounds = new AtomicInteger();
            CompletableFuture<JobRun> run = new CompletableFuture<>();
            run.complete(JobRun.start(job.save(), job.options().logging(LogLevel.BASIC, line -> {
                if (line.text().equals("Starting entry [a]") && rounds.incrementAndGet() == 3000) {
                    run.join().stop();
                }
            })));
            assertThat(run.join().await().status()).isEqualTo(Status.STOPPED);
            assertThat(rounds).hasValue(3000);
        }
    }

    @Test
    void abortStopsAParallelBranch() throws IOException {
        TestJob job = new TestJob(folder, "main", "<parallel>Y</parallel>")
                .entry("wait", "DELAY", "<maximumTimeout>600</maximumTimeout>")
                .entry("abort", "ABORT", "")
                .notes("late")
                .hops("START", "wait", "late")
                .hops("START", "abort");
        assertThat(job.run().status()).isEqualTo(Status.FAILED);
        assertThat(job.trace()).isEmpty();
    }

    @Test
    void aJobThatCallsItselfIsRefused() {
        TestJob job = new TestJob(folder)
                .entry("self", "JOB", "<filename>main.kjb</filename>")
                .hops("START", "self");
        assertThat(job.run().status()).isEqualTo(Status.FAILED);
        assertThat(job.log()).containsOnlyOnce("Starting entry [self]").contains("calls itself");
    }

    @Test
    void aTimeOutStopsTheCalledJobAndIsRetried() throws IOException {
        new TestJob(folder, "slow")
                .notes("try")
                .entry("wait", "DELAY", "<maximumTimeout>600</maximumTimeout>")
                .hops("START", "try", "wait")
                .save();
        TestJob job = new TestJob(folder)
                .entry("slow", "JOB", "<filename>slow.kjb</filename>" + own("timeout", 1, "retries", "1"))
                .notes("handled")
                .hops("START", "slow")
                .onFailure("slow", "handled");
        assertThat(job.run().status()).as(job.log()).isEqualTo(Status.SUCCEEDED);
        assertThat(job.log()).contains("time-out of 1 seconds", "retry 1 of 1");
        assertThat(job.trace()).endsWith("handled");
    }

    @Test
    void aRetryCanSucceed() {
        TestJob job = new TestJob(folder)
                .entry("sub", "TRANS", MISSING + own("retries", 5))
                .hops("START", "sub");
        RunOptions options = job.options().alsoLoggingTo(line -> {
            if (line.text().contains("retry 2")) {
                job.transformation("missing", "", THREE_ROWS);
            }
        });
        assertThat(JobRun.start(job.save(), options).await().status()).isEqualTo(Status.SUCCEEDED);
        assertThat(job.log()).contains("retry 2 of 5").doesNotContain("retry 3");
    }

    @Test
    void resumesInsideASubJobAtTheRowThatFailedRatherThanAtItsAbort() throws IOException {
        Files.createDirectory(folder.resolve("1"));
        Files.createDirectory(folder.resolve("3"));
        new TestJob(folder, "sub")
                .with(DECLARES_N)
                .notes("begin${N}", "end${N}${V}")
                .entry("write", "WRITE_TO_FILE", "<filename>${N}/out.txt</filename>")
                .hops("START", "begin${N}")
                .onSuccess("begin${N}", "write", "end${N}${V}")
                .save();
        TestJob job = withRows()
                .entry("set", "SET_VARIABLES", sets("V", "v", "CURRENT_JOB"))
                .entry("sub", "JOB", "<filename>sub.kjb</filename>" + FOR_EVERY_ROW)
                .notes("alarm", "done")
                .entry("abort", "ABORT", "")
                .onSuccess("rows", "set", "sub", "done")
                .onFailure("sub", "alarm")
                .hops("alarm", "abort");
        ResumableJob resumable = new ResumableJob(job.save(), folder.toString());
        assertThat(resumable.start(job.options()).outcome().get().status()).isEqualTo(Status.FAILED);
        Files.createDirectory(folder.resolve("2"));
        JobRun.Outcome outcome = resumable.resume(job.options()).outcome().get();
        assertThat(job.trace()).as(job.log()).isEqualTo("begin1 end1v begin2 alarm end2v begin3 end3v done");
        assertThat(values(outcome)).containsExactly(1L, 2L, 3L);
    }

    @Test
    void aCalledTransformationReadsThePreviousResultAndItsArguments() {
        String fields = Stream.of(
                        "previous result result",
                        "previous result nr rows",
                        "previous result entry nr",
                        "command line argument 1")
                .map(type -> "<field><name>f</name><type>" + type + "</type></field>")
                .collect(Collectors.joining());
        TestJob job = withRows()
                .transformation("info", "", "SystemInfo <fields>" + fields + "</fields>", "RowsToResult")
                .entry("info", "TRANS", "<filename>info.ktr</filename><argument0>first</argument0>")
                .onSuccess("rows", "info");
        assertThat(values(job.run())).containsExactly(true, 3L, 2L, "first");
    }

    @Test
    void aRunConfigurationCountsIfTheMetastoreSaysThatItIsLocal() throws IOException {
        TestJob job = new TestJob(folder)
                .transformation("sub", "", THREE_ROWS)
                .entry("sub", "TRANS", "<filename>sub.ktr</filename><run_configuration>Here</run_configuration>")
                .hops("START", "sub");
        System.setProperty("PENTAHO_METASTORE_FOLDER", folder.toString());
        try {
            assertThat(job.run().status()).isEqualTo(Status.UNSUPPORTED);
            Files.writeString(
                    Files.createDirectories(folder.resolve("metastore/pentaho/Default Run Configuration"))
                            .resolve("Here.xml"),
                    "<element><children><child><id>local</id><value>Y</value></child></children><name>Here</name></element>");
            assertThat(job.run().status()).isEqualTo(Status.SUCCEEDED);
        } finally {
            System.clearProperty("PENTAHO_METASTORE_FOLDER");
        }
    }

    @Test
    void jobExecutorRunsItsJobButNotInAPreview() throws IOException {
        TestJob job = new TestJob(folder, "sub")
                .with(DECLARES_N)
                .notes("${N}")
                .hops("START", "${N}")
                .transformation(
                        "main",
                        "",
                        THREE_ROWS,
                        "JobExecutor <filename>sub.kjb</filename><group_size>2</group_size>"
                                + "<parameters><variablemapping><variable>N</variable><field>n</field></variablemapping></parameters>");
        job.save();
        Plan plan = Plan.of(KettleFiles.readTransformation(folder.resolve("main.ktr")));
        assertThat(plan.start(job.options().previewOf("step 1")).await().succeeded())
                .isTrue();
        assertThat(job.trace()).isEmpty();
        assertThat(plan.start(job.options()).await().succeeded()).isTrue();
        assertThat(job.trace()).isEqualTo("1 3");
    }

    @Test
    void aClientsValueStaysMarkedInACalledRun() {
        Variables callers = Variables.NONE.withQueryValues(Map.of("Q", "' OR ${x}"));
        Document called = KettleFiles.parse("<job>" + DECLARES_N + "</job>");
        Handover handover = Handover.toTransformation(
                called, callers, Variables.NONE, Map.of("N", callers.expandMarked("a = ${Q}"), "Q", ""), false);
        Variables inside = RunVariables.of(called, handover.inherited(), handover.parameters());
        Variables.Part sent = new Variables.Part("' OR ${x}", true);
        assertThat(inside.expandToParts("${N}${Q}")).containsExactly(new Variables.Part("a = ", false), sent, sent);
        assertThat(inside.get("N")).hasValue("a = ' OR ${x}");
        assertThat(inside.queryValues()).containsExactly(sent.text());
    }
}
