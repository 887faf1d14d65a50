package dev.ladle.server.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.dataservice.DriverJar;
import dev.ladle.repository.Repositories;
import dev.ladle.server.Limits;
import dev.ladle.server.ServerSettings;
import dev.ladle.server.TestServer;
import java.io.File;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs that others wrote, each in a process of its own, with the jar that the server hands out. */
class OtherClientsTest {
    private static final Path JAVA_TOOLS = Path.of(System.getProperty("java.home"), "bin");

    @TempDir
    Path folder;

    @Test
    void sqlLineListsAndQueriesOverTls() throws Exception {
        String keytool = JAVA_TOOLS.resolve("keytool").toString();
        run(
                keytool,
                "-genkeypair",
                "-keystore",
                "keys.p12",
                "-storepass",
                "secret",
                "-keyalg",
                "EC",
                "-dname",
                "CN=test",
                "-ext",
                "san=ip:127.0.0.1");
        run(keytool, "-exportcert", "-rfc", "-keystore", "keys.p12", "-storepass", "secret", "-file", "server.pem");
        var tls = new ServerSettings.Tls(folder.resolve("keys.p12"), "PKCS12", "secret", "secret");
        try (TestServer server = TestServer.start(new ServerSettings(
                new ServerSettings.Listener(ServerSettings.Listener.LOOPBACK, 0, Optional.of(tls)),
                Repositories.at(folder.resolve("repository.db")),
                folder.resolve("state"),
                List.of(),
                Limits.DEFAULT,
                Map.of()))) {
            server.save("/sales", ServiceFlows.everyType("sales"));
            String url = Clients.url(server) + "?secure=true";
            assertThatThrownBy(() -> DriverManager.getConnection(url)).hasMessageContaining("SSLHandshakeException");
            Files.writeString(folder.resolve("script.sql"), """
                    !tables
                    !columns sales
                    !dbinfo
                    SELECT name, exact FROM sales WHERE paid;
                    """);
            String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                    .filter(jar -> jar.matches(".*(sqlline|jline|jansi|jna)[^/]*\\.jar"))
                    .collect(Collectors.joining(File.pathSeparator, DriverJar.path() + File.pathSeparator, ""));
            String output = run(
                    JAVA_TOOLS.resolve("java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-Duser.home=" + folder,
                    "-Dstdout.encoding=UTF-8",
                    "-cp",
                    classPath,
                    "sqlline.SqlLine",
                    "-d",
                    "org.pentaho.di.trans.dataservice.jdbc.ThinDriver",
                    "-u",
                    url + "&certificate=server.pem",
                    "-n",
                    TestServer.ADMIN,
                    "-p",
                    TestServer.PASSWORD,
                    "--outputformat=csv",
                    "--run=script.sql");
            assertThat(output)
                    .contains(
                            "'Kettle','sales','TABLE'",
                            "'sales','moment','93','TIMESTAMP'",
                            "'Zoë','12345678901234567890.123456789'")
                    .doesNotContainIgnoringCase("error");
        }
    }

    @Test
    @Tag("slow")
    void rJdbcListsAndQueries() throws Exception {
        String rscript = System.getenv("LADLE_TEST_RSCRIPT");
        assumeTrue(rscript != null, "LADLE_TEST_RSCRIPT names no Rscript that has RJDBC");
        try (TestServer server = TestServer.start(folder)) {
            server.save("/sales", ServiceFlows.everyType("sales"));
            server.send(
                    server.request(TestServer.ADMIN, DriverJar.FILE_NAME),
                    HttpResponse.BodyHandlers.ofFile(folder.resolve(DriverJar.FILE_NAME)));
            Files.writeString(folder.resolve("script.R"), """
                    library(RJDBC)
                    ladle <- dbConnect(JDBC("dev.ladle.jdbc.LadleDriver", "ladle-jdbc.jar"), "%s", "admin", "%s")
                    cat(dbListTables(ladle), dbListFields(ladle, "sales")[1:3], dim(dbReadTable(ladle, "sales")), "")
                    cat(dbGetQuery(ladle, "SELECT SUM(price) AS total FROM sales WHERE id < ?", 3)$total)
                    invisible(dbDisconnect(ladle))
                    """.formatted(Clients.url(server), TestServer.PASSWORD));
            assertThat(run(rscript, "script.R")).endsWith("sales id name price 3 8 2.5");
        }
    }

    private String run(String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
