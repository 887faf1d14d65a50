package dev.ladle.server.carte;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.xml.Element;
import dev.ladle.server.TestServer;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One user's calls, made as Kettle's client makes them. */
public record Client(
        Function<String, HttpRequest.Builder> requests, Function<HttpRequest.Builder, HttpResponse<String>> sender) {
    public static Client of(TestServer server, String user) {
        return new Client(path -> server.request(user, path), server::send);
    }

    public static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    public static <T> T until(Supplier<T> look, Predicate<T> wanted) {
        Instant deadline = Instant.now().plusSeconds(60);
        T seen = look.get();
        while (!wanted.test(seen)) {
            assertThat(Instant.now()).as("still %s", seen).isBefore(deadline);
            LockSupport.parkNanos(20_000_000);
            seen = look.get();
        }
        return seen;
    }

    public HttpResponse<String> get(String path) {
        return sender.apply(requests.apply(path));
    }

    public HttpResponse<String> post(String path, String type, byte[] body) {
        return sender.apply(
                requests.apply(path).header("Content-Type", type).POST(HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    public Element xml(String path) {
        return Element.parse(get(path).body());
    }

    /** Returns the id. */
    public String ok(String path) {
        return ok(get(path));
    }

    public static String ok(HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
        Element result = Element.parse(reply.body());
        assertThat(result.text("result")).as(reply.body()).isEqualTo("OK");
        return result.text("id");
    }

    /** Returns the message. */
    public String error(int status, String path) {
        return error(status, get(path));
    }

    public static String error(int status, HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(status);
        Element result = Element.parse(reply.body());
        assertThat(result.text("result")).isEqualTo("ERROR");
        return result.text("message");
    }

    /** The flow, and the children of its execution configuration. Returns the id. */
    public String register(String flow, String configuration) {
        FlowKind kind = flow.startsWith("<job") ? FlowKind.JOB : FlowKind.TRANSFORMATION;
        String body =
                "<%1$s_configuration>%2$s<%1$s_execution_configuration>%3$s</%1$s_execution_configuration></%1$s_configuration>"
                        .formatted(kind.code(), flow, configuration);
        return ok(post(kind.endpoint("register") + "/?xml=Y", "text/xml;charset=UTF-8", body.getBytes(UTF_8)));
    }

    public RunStatus job(String id) {
        return RunStatus.read(xml("jobStatus/?xml=Y&id=" + id));
    }

    public RunStatus transformation(String id) {
        return RunStatus.read(xml("transStatus/?xml=Y&id=" + id));
    }

    public RunStatus endedJob(String id) {
        return until(() -> job(id), status -> status.state().isFinal());
    }

    public RunStatus endedTransformation(String id) {
        return until(() -> transformation(id), status -> status.state().isFinal());
    }

    public List<String> listedJobs() {
        return xml("status/?xml=Y").all("jobstatuslist/jobstatus").stream()
                .map(job -> job.text("id"))
                .toList();
    }
}
