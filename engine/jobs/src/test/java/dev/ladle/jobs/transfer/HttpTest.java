package dev.ladle.jobs.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.ladle.engine.call.Result;
import dev.ladle.jobs.EntryTestBase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HttpTest extends EntryTestBase {
    private HttpServer server;
    private String site;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            byte[] answer = (exchange.getRequestMethod() + " " + exchange.getRequestURI() + " "
                            + exchange.getRequestHeaders().getFirst("X-Key") + " "
                            + new String(exchange.getRequestBody().readAllBytes(), UTF_8))
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(
                    path.equals("/missing") ? 404 : 200, answer.length + (path.equals("/cut") ? 9 : 0));
            exchange.getResponseBody().write(answer);
            exchange.close();
        });
        server.start();
        site = "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aFileIsPostedWithHeaders() throws IOException {
        given("body");
        succeeds(
                "HTTP",
                tags("url=" + site + "/a", "uploadfilename=body", "targetfilename=new/got") + "<headers><header>"
                        + tags("header_name=X-Key", "header_value=k") + "</header></headers>");
        assertThat(text("new/got")).isEqualTo("POST /a k body");
    }

    @Test
    void rowsAppendToOneFile() throws IOException {
        runOnRows(
                "select '%1$s/a' URL union select '%1$s/b'".formatted(site),
                "HTTP",
                tags("run_every_row=Y", "targetfilename=got", "file_appended=Y"));
        assertThat(text("got")).isEqualTo("GET /a null GET /b null ");
    }

    @Test
    void aFailureLeavesTheOlderFile() throws IOException {
        given("got");
        fails("HTTP", tags("url=" + site + "/missing", "targetfilename=got"), "status 404");
        fails("HTTP", tags("url=" + site + "/cut", "targetfilename=got"), "failed");
        fails("HTTP", tags("url=" + site + "/cut", "targetfilename=got", "file_appended=Y"), "failed");
        assertThat(text("got")).isEqualTo("got");
    }

    @Test
    void theProxyIsUsedExceptForTheHostsNamed() throws IOException {
        String settings = tags(
                "url=" + site + "/a",
                "targetfilename=got",
                "proxy_host=127.0.0.1",
                "proxy_port=" + server.getAddress().getPort());
        succeeds("HTTP", settings);
        assertThat(text("got")).startsWith("GET http://");
        succeeds("HTTP", settings + tags("non_proxy_hosts=other|127.*"));
        assertThat(text("got")).startsWith("GET /a");
    }

    @Test
    void availabilityFollowsTheStatus() {
        succeeds("WEBSERVICE_AVAILABLE", tags("url=" + site));
        assertThat(run("WEBSERVICE_AVAILABLE", tags("url=" + site + "/missing")))
                .returns(false, Result::success)
                .returns(1L, Result::errors);
    }
}
