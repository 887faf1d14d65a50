package dev.ladle.server.carte;

import static dev.ladle.server.carte.Samples.ABORT;
import static dev.ladle.server.carte.Samples.WAIT;
import static dev.ladle.server.carte.Samples.job;
import static dev.ladle.server.carte.Samples.say;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.remote.LogPart;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.xml.Element;
import dev.ladle.server.Limits;
import java.io.ByteArrayInputStream;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

class JobsTest extends Served {
    /** As a web application does it: the first element of a name, by the JDK's parser. */
    private String first(String path, String tag) {
        try {
            byte[] body = admin.get(path).body().getBytes(UTF_8);
            return DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(body))
                    .getElementsByTagName(tag)
                    .item(0)
                    .getTextContent();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private String startAndGetStatusPath(String name) {
        return "jobStatus/?xml=y&name=" + name + "&id=" + admin.ok("runJob?level=DebugLevel&xml=y&job=" + name);
    }

    private String finalState(String statusPath) {
        return Client.until(() -> first(statusPath, "status_desc"), state -> state.matches("Finished.*|Stopped.*"));
    }

    @Test
    void aWebApplicationSeesSuccess() {
        server.save("/job_main", job(say("hello")));
        assertThat(first("runJob?level=DebugLevel&xml=y&job=job_main", "message"))
                .isEqualTo("Job started");

        String status = startAndGetStatusPath("job_main");

        assertThat(finalState(status)).isEqualTo("Finished");
        assertThat(admin.xml(status).children())
                .extracting(Element::name)
                .containsExactly(
                        "jobname",
                        "id",
                        "status_desc",
                        "error_desc",
                        "log_date",
                        "logging_string",
                        "first_log_line_nr",
                        "last_log_line_nr",
                        "result");
        assertThat(admin.xml(status).text("result/result")).isEqualTo("Y");
        assertThat(first(status, "log_text")).contains("job_main - Start of job execution", "hello");
    }

    @Test
    void aWebApplicationSeesFailure() {
        server.save("/job_main", job(ABORT));

        String status = startAndGetStatusPath("job_main");

        assertThat(finalState(status)).isEqualTo("Finished (with errors)");
        assertThat(first(status, "nr_errors")).isEqualTo("1");
        assertThat(first(status, "entry_nr")).isEqualTo("1");
        assertThat(first(status, "log_text")).contains("ERROR", "no way");
        assertThat(first(status, "error_desc")).contains("no way");
        assertThat(admin.get("metrics").body())
                .contains("ladle_runs_total{kind=\"job\",outcome=\"failed\"} 1", "ladle_slots_used 0");
    }

    @Test
    void aWebApplicationSeesAStop() {
        server.save("/job_main", job(WAIT));
        String status = startAndGetStatusPath("job_main");
        assertThat(first(status, "status_desc")).isEqualTo("Running");
        assertThat(admin.error(200, "removeJob?xml=y&name=job_main")).contains("Stop it before");

        assertThat(first(status.replace("jobStatus", "stopJob"), "message"))
                .isEqualTo("Job [job_main] stop requested.");

        assertThat(finalState(status)).isEqualTo("Stopped");
        assertThat(first(status, "is_stopped")).isEqualTo("Y");
        admin.ok("removeJob?xml=y&name=job_main");
        assertThat(admin.error(200, status)).isEqualTo("The specified job [job_main] could not be found");
    }

    @Test
    void aRegisteredJobStartsWithItsConfigurationAndCanRunAgain() {
        String id = admin.register(job(ABORT, say("${WHO} at ${PLACE} é")), """
                <parameters><parameter><name>WHO</name><value>Ann</value></parameter></parameters>
                <variables><variable><name>PLACE</name><value>home</value></variable></variables>
                <log_level>Basic</log_level><start_copy_name>e2</start_copy_name><start_copy_nr>0</start_copy_nr>""");
        assertThat(admin.job(id).state()).isEqualTo(RunState.WAITING);

        for (int round = 0; round < 2; round++) {
            admin.ok("startJob/?name=j&xml=Y&id=" + id);
            RunStatus ended = admin.endedJob(id);
            assertThat(ended.state()).isEqualTo(RunState.FINISHED);
            assertThat(ended.log().text()).containsOnlyOnce("Ann at home é");
        }
        assertThat(admin.listedJobs()).containsExactly(id);
    }

    @Test
    void aLogIsTailedWithNoLineLostOrRepeated() {
        server.save("/j", job(say("first"), WAIT));
        String id = admin.ok("runJob?job=/j");
        LogPart head = Client.until(() -> admin.job(id).log(), log -> log.text().contains("first"));
        admin.ok("stopJob?xml=Y&id=" + id);
        String whole = admin.endedJob(id).log().text();

        LogPart rest = RunStatus.read(admin.xml("jobStatus?xml=Y&id=" + id + "&from=" + head.next()))
                .log();

        assertThat(rest.text()).isNotEmpty();
        assertThat(head.text() + rest.text()).isEqualTo(whole);
    }

    @Test
    void historyOutlivesTheServer() {
        server.save("/bad", job(ABORT));
        server.save("/long", job(WAIT));
        RunStatus failed = admin.endedJob(admin.ok("runJob?job=/bad"));
        String going = admin.ok("runJob?job=/long");

        restart(Limits.DEFAULT);

        assertThat(admin.job(failed.id()).toXml()).isEqualTo(failed.toXml());
        assertThat(admin.job(going).state()).isEqualTo(RunState.STOPPED_WITH_ERRORS);
        assertThat(admin.job(going).error()).startsWith("Interrupted");
        assertThat(admin.error(200, "startJob?xml=Y&name=bad")).contains("Only the status and the log");
    }

    @Test
    void runsLogsAndSlotsAreBounded() {
        restart(new Limits(1 << 20, 1, 3, 2, Duration.ofDays(1), Duration.ofMinutes(1)));
        server.save("/short", job(say("a"), say("b")));
        server.save("/long", job(WAIT));
        List<RunStatus> ended = Stream.generate(() -> admin.endedJob(admin.ok("runJob?job=/short")))
                .limit(3)
                .toList();
        assertThat(ended.getLast().log().text().lines()).hasSize(3);
        Client.until(admin::listedJobs, List.of(ended.get(2).id(), ended.get(1).id())::equals);

        List<String> waiting =
                Stream.generate(() -> admin.register(job(), "")).limit(3).toList();
        assertThat(admin.listedJobs()).contains(waiting.get(1), waiting.get(2)).doesNotContain(waiting.get(0));

        admin.ok("runJob?job=/long");
        assertThat(admin.error(503, "startJob?xml=Y&id=" + waiting.get(2))).contains("limit of 1");
        assertThat(admin.error(503, "runJob?job=/short")).contains("limit of 1");
        assertThat(admin.get("metrics").body()).contains("ladle_runs_going 1");
    }

    @Test
    void aRunThatNobodyStartsExpires() {
        restart(new Limits(1 << 20, 1, 3, 2, Duration.ofMillis(100), Duration.ofMinutes(1)));
        admin.register(job(), "");
        assertThat(Client.until(admin::listedJobs, List::isEmpty)).isEmpty();
    }

    @Test
    void mistakesAreExplained() {
        assertThat(admin.error(404, "runJob?job=/none")).contains("no job /none");
        assertThat(admin.error(400, "runJob")).contains("'job' is missing");
        assertThat(admin.error(404, "executeJob?rep=other&job=/j")).contains("no repository 'other'");
        assertThat(admin.error(200, "jobStatus?xml=Y&name=j&from=x%01")).contains("could not be found");
        assertThat(Client.error(200, admin.post("registerJob?xml=Y", "text/xml", "<job/>".getBytes(UTF_8))))
                .contains("<job_configuration>");
        assertThat(admin.error(501, "properties?xml=Y")).contains("secrets");
        assertThat(admin.error(501, "getSlaves")).contains("cluster");
    }

    @Test
    void aBrowserGetsPagesInWhichNamesAreText() {
        HttpResponse<String> page = admin.get("stopJob?name=" + Client.encoded("<script>"));
        assertThat(page.statusCode()).isEqualTo(404);
        assertThat(page.body()).contains("&lt;script&gt;").doesNotContain("<script>");
        assertThat(admin.get("stopCarte").body()).contains("Shutting Down");
        server.server().awaitShutDown();
    }
}
