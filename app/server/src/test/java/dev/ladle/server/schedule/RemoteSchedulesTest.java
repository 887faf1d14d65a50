package dev.ladle.server.schedule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.remote.ServerLink;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class RemoteSchedulesTest {
    @Test
    void valuesTravelInTheBodySinceProxiesLogAddresses() throws IOException {
        List<String> addresses = new CopyOnWriteArrayList<>();
        List<String> bodies = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                addresses.add(exchange.getRequestURI().toString());
                bodies.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write("<done/>".getBytes(UTF_8));
            }
        });
        server.start();
        try {
            RemoteSchedules schedules = new RemoteSchedules(
                    ServerLink.to("http://127.0.0.1:" + server.getAddress().getPort(), "ann", "x"));
            schedules.add(with("hush"));
            schedules.change(new RemoteSchedules.Listed("1", "ann", with("old"), "", "", ""), with("hush"));
        } finally {
            server.stop(0);
        }
        assertThat(addresses).containsExactly("/kettle/addSchedule/", "/kettle/changeSchedule/");
        assertThat(bodies).allMatch(body -> body.contains("TOKEN=hush"));
    }

    private static RemoteSchedules.Settings with(String token) {
        return new RemoteSchedules.Settings("/j", "0 3 * * *", "", LogLevel.BASIC, true, Map.of("TOKEN", token));
    }
}
