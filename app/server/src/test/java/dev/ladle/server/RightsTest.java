package dev.ladle.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Principal;
import dev.ladle.server.account.Right;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Tries every endpoint as everyone who must not get through. Each feature's own tests try the rights on single objects. */
class RightsTest {
    /** Written out, so that a new endpoint fails here until someone has decided who may use it. */
    private static final String TABLE = """
            ANYONE  READS   health
            ACCOUNT READS   metrics repository/about repository/list repository/read repository/connections
            ACCOUNT READS   repository/history repository/trashed
            ACCOUNT CHANGES repository/write repository/createFolder repository/move repository/trash
            ACCOUNT CHANGES repository/recover repository/emptyTrash accounts/password
            ACCOUNT READS   status transStatus jobStatus sniffStep transImage jobImage listSchedules
            ACCOUNT CHANGES runJob executeJob runTrans executeTrans prepareExec startExec startTrans startJob
            ACCOUNT CHANGES pauseTrans stopTrans stopJob removeTrans removeJob cleanupTrans
            ACCOUNT CHANGES addSchedule changeSchedule removeSchedule
            ACCOUNT READS   registerSlave getSlaves properties listSocket allocateSocket
            ACCOUNT READS   listServices ladle-jdbc.jar
            ACCOUNT CHANGES sql clearDataServiceCache
            ACCOUNT READS   services service schedules pages.css pages.js
            ACCOUNT CHANGES tryQuery
            UPLOAD  CHANGES registerTrans addTrans registerJob addJob registerPackage addExport nextSequence
            ADMIN   CHANGES stopCarte
            ADMIN   READS   accounts/list
            ADMIN   CHANGES accounts/save accounts/remove
            """;

    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path folder) {
        server = TestServer.start(folder);
        server.addUser("plain");
        server.addUser("author", Grant.of(Right.WRITE, "/"), Grant.of(Right.EXECUTE, "/"));
        server.addUser(Principal.user("uploader").withUpload(true));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void everyEndpointIsInTheTable() {
        Stream<String> listed = TABLE.lines()
                .map(line -> List.of(line.split(" +", -1)))
                .flatMap(words -> words.stream().skip(2).map(path -> words.get(0) + " " + words.get(1) + " " + path));
        assertThat(server.server().endpoints())
                .map(endpoint -> endpoint.access() + " " + endpoint.effect() + " " + endpoint.path())
                .containsExactlyInAnyOrderElementsOf(listed.toList());
    }

    @TestFactory
    Stream<DynamicTest> nobodyGetsThroughWithLess() {
        return server.server().endpoints().stream()
                .filter(endpoint -> endpoint.access() != Access.ANYONE)
                .map(endpoint -> DynamicTest.dynamicTest(endpoint.path(), () -> {
                    for (String base : List.of("/", "/kettle/", "/pentaho/kettle/")) {
                        refusesLesserUsers(
                                endpoint, URI.create(server.server().address() + base + endpoint.path() + "/?xml=Y"));
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> anotherSiteChangesNothing() {
        String own = server.server().address().toString();
        List<List<String>> foreign = List.of(
                List.of("Sec-Fetch-Site", "cross-site"),
                List.of("Sec-Fetch-Site", "same-site"),
                List.of("Origin", "http://elsewhere.example"),
                List.of("Origin", "null"),
                List.of("Referer", own + ".elsewhere.example/page"),
                List.of("User-Agent", "Mozilla/5.0", "Accept-Language", "en"));
        return server.server().endpoints().stream()
                .filter(endpoint -> endpoint.effect() == Effect.CHANGES)
                .map(endpoint -> DynamicTest.dynamicTest(endpoint.path(), () -> {
                    for (List<String> headers : foreign) {
                        var reply = server.send(server.request(TestServer.ADMIN, endpoint.path())
                                .headers(headers.toArray(String[]::new)));
                        assertThat(reply.statusCode()).as("%s", headers).isEqualTo(403);
                        assertThat(reply.body()).contains("own pages");
                    }
                }));
    }

    @Test
    void theServersOwnPagesAndScriptsGetThrough() {
        String own = server.server().address().toString();
        for (List<String> headers : List.of(
                List.of("Sec-Fetch-Site", "same-origin"),
                List.of("Sec-Fetch-Site", "none"),
                List.of("Origin", own),
                List.of("Referer", own + "/kettle/status"),
                List.of("User-Agent", "Mozilla/5.0 (Windows NT 10.0) WindowsPowerShell/5.1"))) {
            var reply = server.send(server.request(TestServer.ADMIN, "accounts/remove?name=nobody")
                    .headers(headers.toArray(String[]::new)));
            assertThat(reply.body()).contains("There is no user or group nobody.");
        }
    }

    private static void refusesLesserUsers(Endpoint endpoint, URI url) {
        var anonymous = server.send(HttpRequest.newBuilder(url));
        assertThat(anonymous.statusCode()).isEqualTo(401);
        assertThat(anonymous.headers().firstValue("WWW-Authenticate").orElseThrow())
                .startsWith("Basic realm=\"Kettle\"");
        assertThat(status(url, TestServer.ADMIN, "wrong")).isEqualTo(401);
        assertThat(status(url, "cluster", "cluster")).isEqualTo(401);
        Set<String> lesser = switch (endpoint.access()) {
            case ADMIN -> Set.of("plain", "author", "uploader");
            case UPLOAD -> Set.of("plain", "author");
            case ACCOUNT, ANYONE -> Set.of();
        };
        lesser.forEach(user ->
                assertThat(status(url, user, TestServer.PASSWORD)).as(user).isEqualTo(403));
    }

    private static int status(URI url, String user, String password) {
        return server.send(
                        HttpRequest.newBuilder(url).header("Authorization", TestServer.authorization(user, password)))
                .statusCode();
    }
}
