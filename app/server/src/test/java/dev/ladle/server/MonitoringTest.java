package dev.ladle.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MonitoringTest {
    @TempDir
    Path folder;

    @Test
    void healthNeedsNoAccountAndTellsWhenTheRepositoryIsGone() throws IOException {
        try (TestServer server = TestServer.start(folder)) {
            for (String path : new String[] {"/health", "/kettle/health/", "/pentaho/kettle/health"}) {
                var reply = server.send(
                        HttpRequest.newBuilder(URI.create(server.server().address() + path)));
                assertThat(reply.body()).isEqualTo("OK\n");
            }
            Files.delete(folder.resolve("repository.db"));
            var reply = server.send(HttpRequest.newBuilder(server.url("health")));
            assertThat(reply.statusCode()).isEqualTo(503);
            assertThat(reply.body()).isEqualTo("DOWN\n");
        }
    }

    @Test
    void metricsAreInPrometheusFormat() {
        try (TestServer server = TestServer.start(folder)) {
            server.context().metrics().add("ladle_things_total", "Things.", 3, "kind", "a", "size", "b");
            assertThat(server.get(TestServer.ADMIN, "metrics").body().lines())
                    .contains("# TYPE ladle_things_total counter", "ladle_things_total{kind=\"a\",size=\"b\"} 3")
                    .contains("ladle_slots_used 0")
                    .allMatch(line -> line.matches("# (HELP|TYPE) \\w+ .+|\\w+(\\{.*})? \\d+"));
        }
    }
}
