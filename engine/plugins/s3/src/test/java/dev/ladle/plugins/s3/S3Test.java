package dev.ladle.plugins.s3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.variable.Variables;
import dev.ladle.plugins.FileSystemContract;
import dev.ladle.plugins.TestFlow;
import dev.ladle.plugins.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.s3.S3Client;

@Tag("slow")
class S3Test extends FileSystemContract {
    private static final String SECRET = "not/very+secret";
    private static TestServer server;
    private static Variables withoutKeys;

    @BeforeAll
    static void startSeaweedFs(@TempDir Path data) throws Exception {
        Files.writeString(data.resolve("s3.json"), """
                {"identities": [{"name": "ladle", "actions": ["Admin", "Read", "List", "Write"],
                  "credentials": [{"accessKey": "ladle", "secretKey": "%s"}]}]}""".formatted(SECRET));
        int port = TestServer.freePort();
        List<String> command = new ArrayList<>(List.of(
                TestServer.program("LADLE_TEST_WEED"),
                "server",
                "-dir=.",
                "-ip=127.0.0.1",
                "-ip.bind=127.0.0.1",
                "-master.telemetry=false",
                "-master.peers=none",
                "-master.volumeSizeLimitMB=64",
                "-volume.max=32",
                "-volume.minFreeSpace=0",
                "-s3",
                "-s3.config=s3.json",
                "-s3.port.iceberg=0",
                "-s3.port=" + port,
                "-s3.port.grpc=" + TestServer.freePort()));
        for (String part : List.of("master", "volume", "filer")) {
            command.add("-" + part + ".port=" + TestServer.freePort());
            command.add("-" + part + ".port.grpc=" + TestServer.freePort());
        }
        server = new TestServer(data, command);
        withoutKeys = Variables.NONE.with(
                Map.of("AWS_ENDPOINT_URL_S3", "http://127.0.0.1:" + port, "AWS_REGION", "us-east-1"));
        server.awaitPort(port);
        server.await(() -> client().createBucket(request -> request.bucket("bucket")));
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    private static S3Client client() {
        return S3Account.of("ladle", SECRET, withoutKeys).client();
    }

    @Override
    protected String root() {
        return "s3://bucket";
    }

    @Override
    protected Variables variables() {
        return withoutKeys.with(
                Map.of("AWS_ACCESS_KEY_ID", "ladle", "AWS_SECRET_ACCESS_KEY", Passwords.obfuscate(SECRET)));
    }

    @Test
    void anUploadThatIsGivenUpLeavesNoParts() throws IOException {
        try (PendingFile out = at("large").write()) {
            writeInPieces(out, new byte[LARGE]);
            assertThat(client().listMultipartUploads(request -> request.bucket("bucket"))
                            .uploads())
                    .hasSize(1);
            Thread.currentThread().interrupt();
        }
        assertThat(Thread.interrupted()).isTrue();
        assertThat(client().listMultipartUploads(request -> request.bucket("bucket"))
                        .uploads())
                .isEmpty();
    }

    @Test
    void kettlesFormsOfAnAddressNameTheSameObject() throws IOException {
        put(at("file"), "found");
        for (String start : List.of("s3a://", "s3n://s3n/", "s3:///", "s3://ladle:not%2Fvery+secret@s3/")) {
            Location file = Location.of(start + "bucket/" + folder + "/file", Path.of(""), variables());
            assertThat(file).hasToString(url("file"));
            assertThat(text(file)).isEqualTo("found");
        }
    }

    @Test
    void kettlesStepsUseTheirOwnKeys() {
        RunOptions options = RunOptions.defaults().variables(variables().with("AWS_SECRET_ACCESS_KEY", "wrong"));
        String keys = "<%1$saccess_key>ladle</%1$saccess_key><%1$ssecret_key>%2$s</%1$ssecret_key>";
        TestFlow.rows(
                options,
                TestFlow.texts("a", "b"),
                textOutput("S3FileOutputPlugin", url("rows"), "") + keys.formatted("", SECRET));
        String input = "S3CSVINPUT <bucket>bucket</bucket><filename>" + folder
                + "/rows</filename><separator>,</separator><header>Y</header><max_line_size>5000</max_line_size>"
                + TEXT_FIELD;
        assertThat(TestFlow.rows(options, input + keys.formatted("aws_", Passwords.obfuscate(SECRET))))
                .containsExactly("a", "b");
        assertThat(TestFlow.failure(options, input))
                .contains(url("rows"), "access is denied")
                .doesNotContain("wrong");
    }

    @Test
    void saysWhatIsWrong() {
        assertThatThrownBy(() ->
                        Location.of("s3://missing/a", Path.of(""), variables()).exists())
                .hasMessageContaining("no such bucket");
        assertThatThrownBy(() -> Location.of("s3://ladle@bucket/a", Path.of(""), variables())
                        .exists())
                .hasMessageContaining("Only one of");
        assertThatThrownBy(() -> Location.of("s3://ladle:" + SECRET + "@bucket/a"))
                .hasMessageContaining("%2F")
                .hasMessageNotContaining("very");
        assertThatThrownBy(() -> at("file").append()).hasMessageContaining("cannot be appended to");
    }
}
