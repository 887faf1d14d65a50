package dev.ladle.server.slave;

import static dev.ladle.server.carte.Samples.abortAfter;
import static dev.ladle.server.carte.Samples.callFile;
import static dev.ladle.server.carte.Samples.generate;
import static dev.ladle.server.carte.Samples.job;
import static dev.ladle.server.carte.Samples.say;
import static dev.ladle.server.carte.Samples.transformation;
import static dev.ladle.server.carte.Samples.variable;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.ladle.engine.Homes;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.run.HopRows;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.slave.RemoteRun;
import dev.ladle.engine.slave.Sending;
import dev.ladle.engine.slave.ServerRun;
import dev.ladle.engine.slave.Shipment;
import dev.ladle.engine.slave.SlaveServer;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import dev.ladle.jobs.run.JobRun;
import dev.ladle.server.TestServer;
import dev.ladle.server.carte.Samples;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class RemoteRunsTest {
    private static final String HERE = "${Internal.Entry.Current.Directory}";
    private static final String TO_RESULT = "<type>RowsToResult</type>";
    private static final String REMOTELY = "<slave_server_name>Live</slave_server_name>";
    private static final String ENDLESS = transformation(generate(1_000_000), Samples.SLOW);

    @TempDir
    Path folder;

    private final LogTail log = new LogTail();
    private TestServer server;
    private ServerLink link;
    private RunOptions options;

    @BeforeEach
    void start() {
        server = TestServer.start(folder.resolve("server"));
        link = ServerLink.to(server.server().address().toString(), TestServer.ADMIN, TestServer.PASSWORD);
        options = RunOptions.defaults()
                .logging(LogLevel.BASIC, log)
                .variables(Variables.NONE.with(Map.of(
                        "PORT", Integer.toString(link.base().getPort()),
                        "KETTLE_SHARED_OBJECTS", folder.resolve("shared.xml").toString())));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aTransformationGivesItsMetricsItsLogAndItsRows() throws IOException {
        options = options.parameters(Map.of("WHO", "Zoë"))
                .variables(options.variables().with("PLACE", "Oslo"));
        RemoteRun run =
                start(file("t.ktr", transformation(variable("${WHO} in ${PLACE}"), TO_RESULT)), Sending.FLOW_ALONE);

        assertThat(values(run.await().result())).containsExactly("Zoë in Oslo");
        assertThat(run.await().run().status()).isEqualTo(Status.SUCCEEDED);
        assertThat(run.metrics()).extracting(StepMetrics::step).containsExactly("s0", "s1");
        assertThat(run.details().orElseThrow().hops()).containsExactly(new HopRows("s0", "s1", 1, 0));
        assertThat(log.text()).containsOnlyOnce(" - s1.0 - Finished processing");
    }

    @Test
    void aFailureNamesItsStepAndARefusalItsReason() throws IOException {
        Document failing = file("t.ktr", transformation(generate(5), abortAfter(1)));
        RunResult.Failure failure =
                start(failing, Sending.FLOW_ALONE).await().run().failure().orElseThrow();
        assertThat(failure.step()).isEqualTo("s1");
        assertThat(failure.message()).contains("too many").doesNotStartWith("Step");
        assertThat(log.lines()).anyMatch(LogTail.Line::error);

        RunResult unknown = start(file("u.ktr", transformation("<type>Unheard</type>")), Sending.FLOW_ALONE)
                .await()
                .run();
        assertThat(unknown.status()).isEqualTo(Status.NOT_STARTED);
        assertThat(unknown.failure().orElseThrow().message()).contains("Unheard");

        link = ServerLink.to(link.base().toString(), server.addUser("ana"), TestServer.PASSWORD);
        assertThat(start(failing, Sending.FLOW_ALONE).await().run().status()).isEqualTo(Status.NOT_STARTED);
        assertThat(log.text()).contains("upload");
    }

    @Test
    void itIsSniffedPausedResumedAndStopped() throws Exception {
        RemoteRun run = start(file("t.ktr", ENDLESS), Sending.FLOW_ALONE);
        CompletableFuture<Batch> sample = new CompletableFuture<>();
        Runnable untap = run.tap("s1", Port.OUTPUT, sample::complete);
        assertThat(sample.get().value(0, 0)).isEqualTo("some text");
        untap.run();

        run.pause(true);
        awaitState(RunState.PAUSED);
        run.pause(false);
        awaitState(RunState.RUNNING);
        run.stop();
        assertThat(run.await().run().status()).isEqualTo(Status.STOPPED);
        awaitState(RunState.STOPPED);
    }

    @Test
    void aPackageTakesCalledFlowsAndWhenAskedTheirInputs() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("data 100%")).resolve("in.csv"), "value\nfirst\n");
        file("sub/t.ktr", transformation(csv(HERE + "/../data 100%25/in.csv"), TO_RESULT));
        Document job = file("j.kjb", job(callFile(HERE + "/sub/t.ktr")));
        ServerRun withInputs = new Shipment(job, options, Sending.CALLED_FLOWS_AND_INPUTS).register(link);
        ServerRun without = new Shipment(job, options, Sending.CALLED_FLOWS).register(link);
        Files.delete(folder.resolve("sub/t.ktr"));
        Files.writeString(folder.resolve("data 100%/in.csv"), "value\nsecond\n");

        assertThat(values(resultOf(withInputs))).containsExactly("first");
        assertThat(values(resultOf(without))).containsExactly("second");
    }

    @Test
    void aFileThatTheFlowsWriteIsNotSent() throws IOException {
        Files.writeString(folder.resolve("between.csv"), "value\nstale\n");
        file("write.ktr", transformation(variable("fresh"), """
                <type>TextFileOutput</type><separator>,</separator><header>Y</header><format>UNIX</format>
                <file><name>%s/between</name><extention>csv</extention></file>""".formatted(HERE)));
        file("read.ktr", transformation(csv(HERE + "/between.csv"), TO_RESULT));
        Document job = file("j.kjb", job(callFile(HERE + "/write.ktr"), callFile(HERE + "/read.ktr")));

        assertThat(values(start(job, Sending.CALLED_FLOWS_AND_INPUTS).await().result()))
                .containsExactly("fresh");
    }

    @Test
    void anEntryRunsOnItsSlaveServerAndHandsTheResultOn() throws IOException {
        file("t.ktr", transformation(variable("${WHO}"), TO_RESULT));
        file("inner.kjb", job(say("inside ${WHO}")));
        String listed = "<parameters><parameter><name>WHO</name><value>Ana</value></parameter></parameters>";
        JobRun.Outcome outcome = startJob(
                        callFile(HERE + "/t.ktr") + REMOTELY + listed,
                        "<type>JOB</type><filename>" + HERE + "/inner.kjb</filename><pass_export>Y</pass_export>"
                                + REMOTELY + listed)
                .await();

        assertThat(outcome.status()).isEqualTo(Status.SUCCEEDED);
        assertThat(values(outcome.result())).containsExactly("Ana");
        assertThat(log.text()).contains("inside Ana");
        assertThat(ServerRun.allOn(link))
                .extracting(RunStatus::state)
                .containsExactly(RunState.FINISHED, RunState.FINISHED);
    }

    @Test
    void anEmbeddedRunConfigurationChoosesASharedServer() throws IOException {
        Files.writeString(folder.resolve("shared.xml"), "<sharedobjects>" + slave() + "</sharedobjects>");
        file("t.ktr", transformation(generate(5), abortAfter(1)));
        String embedded = """
                <attributes><group><name>{"_":"Embedded MetaStore Elements","namespace":"pentaho","type":"Default Run Configuration"}</name>
                <attribute><key>Far</key><value>{"children":[{"children":[],"id":"server","value":"Live"},{"children":[],"id":"remote","value":"Y"},
                {"children":[],"id":"local","value":"N"}],"id":"Far","value":null}</value></attribute></group></attributes></job>""";
        Job job = (Job) file(
                "j.kjb",
                job(callFile(HERE + "/t.ktr") + "<run_configuration>Far</run_configuration>")
                        .replace("</job>", embedded));

        assertThat(JobRun.start(job, options).await().status()).isEqualTo(Status.FAILED);
        awaitState(RunState.FAILED);
    }

    @Test
    void whatARemoteFlowLacksIsForItsServerToSay() throws IOException {
        file("t.ktr", transformation("<type>Unheard</type>"));

        assertThat(startJob(callFile(HERE + "/t.ktr") + REMOTELY).await().status())
                .isEqualTo(Status.FAILED);
        assertThat(ServerRun.allOn(link)).extracting(RunStatus::state).containsExactly(RunState.FAILED);
    }

    @Test
    void anEntryWaitsAndStopsItsRunOnlyIfItSaysSo() throws IOException {
        file("t.ktr", ENDLESS);
        String entry = callFile(HERE + "/t.ktr") + REMOTELY;
        JobRun following = startJob(entry + "<follow_abort_remote>Y</follow_abort_remote>");
        awaitState(RunState.RUNNING);
        following.stop();
        assertThat(following.await().status()).isEqualTo(Status.STOPPED);
        ServerRun.of(link, awaitState(RunState.STOPPED)).remove();

        JobRun leaving = startJob(entry);
        awaitState(RunState.RUNNING);
        leaving.stop();
        assertThat(leaving.await().status()).isEqualTo(Status.STOPPED);
        assertThat(startJob(entry + "<wait_until_finished>N</wait_until_finished>")
                        .await()
                        .status())
                .isEqualTo(Status.SUCCEEDED);
        assertThat(ServerRun.allOn(link))
                .extracting(RunStatus::state)
                .containsExactly(RunState.RUNNING, RunState.RUNNING);
    }

    @Test
    void aClientsValueAndAnUnknownServerAreRefused() throws IOException {
        file("t.ktr", ENDLESS);
        assertThat(startJob(callFile(HERE + "/t.ktr") + "<slave_server_name>Liev</slave_server_name>")
                        .await()
                        .status())
                .isEqualTo(Status.FAILED);
        options = options.variables(options.variables().withQueryValues(Map.of("REGION", "North")));
        assertThat(startJob(callFile(HERE + "/t.ktr") + REMOTELY).await().status())
                .isEqualTo(Status.FAILED);

        assertThat(log.text()).contains("no slave server 'Liev'", "'REGION' came from a client");
        assertThat(ServerRun.allOn(link)).isEmpty();
    }

    /** The replies are Carte's, with none of Ladle's additions. The stand-in is also the proxy. */
    @Test
    void carteGetsKettlesCallsAndOnlyThePasswordsThatAreUsed() throws IOException {
        List<String> calls = new CopyOnWriteArrayList<>();
        List<String> bodies = new CopyOnWriteArrayList<>();
        HttpServer carte = finishingCarte("<result>Y</result>", calls, bodies);
        String connection = "<connection><name>%s</name><type>POSTGRESQL</type><password>%s</password></connection>";
        Files.writeString(
                folder.resolve("shared.xml"),
                "<sharedobjects>" + connection.formatted("Shop", Secrets.hold("used"))
                        + connection.formatted("Bank", Secrets.hold("unused")) + "</sharedobjects>");
        String elsewhere = Secrets.hold("no password setting");
        System.setProperty("standing.named", "one");
        System.setProperty("standing.other", "two");
        try {
            options =
                    options.variables(Homes.variables().with(options.variables().all()));
            link = SlaveServer.read(Element.parse(slave())
                            .withText("webAppName", "pentaho")
                            .withText("proxy_hostname", "127.0.0.1")
                            .withText(
                                    "proxy_port",
                                    Integer.toString(carte.getAddress().getPort())))
                    .link(options.variables());
            String query = "<type>TableInput</type><connection>Shop</connection><sql>${standing.named} " + elsewhere
                    + "</sql>";
            assertThat(start(file("t.ktr", transformation(query)), Sending.FLOW_ALONE)
                            .await()
                            .run()
                            .status())
                    .isEqualTo(Status.SUCCEEDED);
        } finally {
            carte.stop(0);
            System.clearProperty("standing.named");
            System.clearProperty("standing.other");
        }

        assertThat(calls)
                .containsExactlyElementsOf(Stream.of(
                                "registerTrans",
                                "prepareExec",
                                "startExec",
                                "transStatus",
                                "transStatus",
                                "cleanupTrans")
                        .map(endpoint -> "/pentaho/kettle/" + endpoint + "/")
                        .toList());
        assertThat(bodies.getFirst())
                .contains(Passwords.obfuscate("used"), elsewhere, "<name>standing.named</name>")
                .doesNotContain("Bank", "standing.other", "user.home");
    }

    @Test
    void aRunThatSomeoneStoppedOnCarteIsNoSuccess() throws IOException {
        HttpServer carte = finishingCarte(
                "<result>Y</result><is_stopped>Y</is_stopped>",
                new CopyOnWriteArrayList<>(),
                new CopyOnWriteArrayList<>());
        try {
            link = ServerLink.to("http://127.0.0.1:" + carte.getAddress().getPort(), "ann", "any");

            RemoteRun.End end = start(file("t.ktr", transformation(generate(1))), Sending.FLOW_ALONE)
                    .await();

            assertThat(end.run().status()).isEqualTo(Status.STOPPED);
            assertThat(end.result().success()).isFalse();
        } finally {
            carte.stop(0);
        }
    }

    private static HttpServer finishingCarte(String result, List<String> calls, List<String> bodies)
            throws IOException {
        HttpServer carte = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        carte.createContext("/", exchange -> {
            calls.add(exchange.getRequestURI().getPath());
            bodies.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            String reply = calls.getLast().contains("Status")
                    ? "<transstatus><transname>t</transname><id>7</id><status_desc>Finished</status_desc><result>"
                            + result + "</result></transstatus>"
                    : "<webresult><result>OK</result><message/><id>7</id></webresult>";
            exchange.getResponseHeaders().add("Content-Type", "text/xml");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(reply.getBytes(UTF_8));
            exchange.close();
        });
        carte.start();
        return carte;
    }

    private RemoteRun start(Document document, Sending sending) {
        return RemoteRun.start(link, new Shipment(document, options, sending), new RemoteRun.Following(true, true));
    }

    private JobRun startJob(String... entries) throws IOException {
        return JobRun.start(
                (Job) file(
                        "j.kjb", job(entries).replace("</job>", "<slaveservers>" + slave() + "</slaveservers></job>")),
                options);
    }

    private static String slave() {
        return "<slaveserver><name>Live</name><hostname>127.0.0.1</hostname><port>${PORT}</port><username>admin</username><password>"
                + Passwords.obfuscate(TestServer.PASSWORD) + "</password></slaveserver>";
    }

    private static String csv(String file) {
        return "<type>CsvInput</type><filename>" + file + "</filename><separator>,</separator><header>Y</header>"
                + "<fields><field><name>value</name><type>String</type></field></fields>";
    }

    private Document file(String name, String xml) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        return KettleFiles.read(Files.writeString(folder.resolve(name), xml));
    }

    private RunStatus awaitState(RunState state) {
        return eventually(() -> ServerRun.allOn(link).stream()
                .filter(run -> run.state() == state)
                .findFirst());
    }

    private static Result resultOf(ServerRun run) {
        run.launch();
        return eventually(run::wholeResult).result();
    }

    private static <T> T eventually(Supplier<Optional<T>> asking) {
        Optional<T> answer = asking.get();
        while (answer.isEmpty()) {
            LockSupport.parkNanos(20_000_000);
            answer = asking.get();
        }
        return answer.get();
    }

    private static List<Object> values(Result result) {
        List<Object> values = new ArrayList<>();
        result.rows()
                .forEach(batch -> IntStream.range(0, batch.size()).forEach(row -> values.add(batch.value(0, row))));
        return values;
    }
}
