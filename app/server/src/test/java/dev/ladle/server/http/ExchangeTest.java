package dev.ladle.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.xml.Element;
import dev.ladle.server.Limits;
import dev.ladle.server.TestServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every endpoint relies on, tried on one made for the purpose. */
class ExchangeTest {
    private static final Limits SMALL = new Limits(1000, 1, 1, 1, Duration.ZERO, Duration.ofSeconds(1));

    private final CompletableFuture<String> noticed = new CompletableFuture<>();
    private TestServer server;
    private Listening listening;
    private URI url;

    @BeforeEach
    void start(@TempDir Path folder) {
        server = TestServer.start(folder, SMALL);
        listening = new Listening(server.context().settings().listener(), SMALL);
    }

    @AfterEach
    void stop() {
        listening.close();
        server.close();
    }

    @Test
    void aBodyPastTheLimitIsRefusedWithOrWithoutALength() {
        serve(exchange -> exchange.reply(200, Exchange.TEXT, exchange.body()));
        assertThat(post(HttpRequest.BodyPublishers.ofString("x".repeat(1000))).body())
                .hasSize(1000);
        for (var body : List.of(
                HttpRequest.BodyPublishers.ofString("x".repeat(1001)),
                HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[1001])))) {
            assertThat(post(body).body()).contains("limit of 1000 bytes");
        }
    }

    @Test
    void theFormComesBeforeTheQueryAndXmlIsNoForm() {
        serve(exchange ->
                exchange.reply(200, Exchange.TEXT, exchange.parameters().toString()));
        assertThat(post(HttpRequest.BodyPublishers.ofString("a=f%C3%B6rm+1&c=")).body())
                .isEqualTo("{a=förm 1, c=, b=2}");
        assertThat(post(HttpRequest.BodyPublishers.ofString("\n<a>100%</a>")).body())
                .isEqualTo("{a=1, b=2}");
        assertThat(post(HttpRequest.BodyPublishers.ofString("a=100%")).statusCode())
                .isEqualTo(400);
    }

    @Test
    void aFailureIsARefusalBeforeTheFirstFlushAndACutAfterIt() {
        serve(exchange -> {
            try (OutputStream out = exchange.stream(Exchange.TEXT)) {
                out.write(new byte[Integer.parseInt(exchange.required("a"))]);
                throw new LadleException("Bad <row>");
            }
        });
        var early = post(HttpRequest.BodyPublishers.ofString("a=10"));
        assertThat(early.statusCode()).isEqualTo(400);
        assertThat(Element.parse(early.body().substring(early.body().indexOf("<web")))
                        .text("message"))
                .isEqualTo("Bad <row>");
        assertThatThrownBy(() -> post(HttpRequest.BodyPublishers.ofString("a=100000")))
                .isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void aSlowRunIsNoStallAndAClientThatHangsUpIsNoticed() throws Exception {
        CompletableFuture<Void> waited = new CompletableFuture<>();
        serve(exchange -> {
            exchange.onClientGone(() -> noticed.complete("gone"));
            new CompletableFuture<>()
                    .completeOnTimeout("", 1500, TimeUnit.MILLISECONDS)
                    .join();
            OutputStream out = exchange.stream(Exchange.TEXT);
            out.write('x');
            out.flush();
            waited.complete(null);
            noticed.join();
        });
        try (Socket _ = ask()) {
            waited.get(20, TimeUnit.SECONDS);
            assertThat(noticed).isNotDone();
        }
        assertThat(noticed.get(20, TimeUnit.SECONDS)).isEqualTo("gone");
    }

    @Test
    void aClientThatStopsReadingFailsTheWrite() throws Exception {
        serve(exchange -> {
            OutputStream out = exchange.stream(Exchange.TEXT);
            try {
                while (true) {
                    out.write(new byte[1 << 16]);
                }
            } finally {
                noticed.complete("stalled");
            }
        });
        try (Socket _ = ask()) {
            assertThat(noticed.get(20, TimeUnit.SECONDS)).isEqualTo("stalled");
        }
    }

    private void serve(Endpoint.Handler handler) {
        Endpoint endpoint = new Endpoint("try", Access.ANYONE, Effect.READS, handler);
        url = listening.serve(new Router(List.of(endpoint), server.context())).resolve("/try?a=1&b=2");
    }

    private HttpResponse<String> post(HttpRequest.BodyPublisher body) {
        return server.send(HttpRequest.newBuilder(url)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(body));
    }

    private Socket ask() throws IOException {
        Socket socket = new Socket(url.getHost(), url.getPort());
        socket.getOutputStream().write("GET /try HTTP/1.1\r\nHost: here\r\n\r\n".getBytes(UTF_8));
        return socket;
    }
}
