package dev.ladle.plugins.azure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.variable.Variables;
import dev.ladle.plugins.FileSystemContract;
import dev.ladle.plugins.TestServer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class AzureTest extends FileSystemContract {
    private static final String KEY = Base64.getEncoder().encodeToString("only for this test".getBytes(UTF_8));
    private static TestServer server;
    private static int port;

    @BeforeAll
    static void startAzurite(@TempDir Path data) throws Exception {
        port = TestServer.freePort();
        server = new TestServer(
                data,
                List.of(
                        "env",
                        "AZURITE_ACCOUNTS=ladle:" + KEY,
                        TestServer.program("LADLE_TEST_AZURITE"),
                        "--blobHost",
                        "127.0.0.1",
                        "--blobPort",
                        "" + port,
                        "--disableTelemetry",
                        "--skipApiVersionCheck",
                        "--silent"));
        server.awaitPort(port);
        AzureAccount.of("ladle.blob.core.windows.net", withKey(KEY)).client().createBlobContainer("files");
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    /** The endpoint in the connection string is where every request goes. */
    private static Variables withKey(String key) {
        String connection = "DefaultEndpointsProtocol=http;AccountName=ladle;AccountKey=" + key
                + ";BlobEndpoint=http://127.0.0.1:" + port + "/ladle;";
        return Variables.NONE.with(Map.of(
                "AZURE_STORAGE_CONNECTION_STRING", connection, "AZURE_STORAGE_CONNECTION_STRING_LADLE", connection));
    }

    @Override
    protected String root() {
        return "wasbs://files@ladle.blob.core.windows.net";
    }

    @Override
    protected Variables variables() {
        return withKey(KEY);
    }

    @Test
    void allFormsOfAnAddressNameTheSameBlob() {
        for (String root : List.of("abfss://files@ladle.dfs.core.windows.net/", "wasb://files@ladle/")) {
            assertThat(Location.of(root + folder + "/file", Path.of(""), variables()))
                    .isEqualTo(at("file"));
        }
    }

    @Test
    void saysWhatIsWrong() {
        assertThatThrownBy(() -> new AzureAccount("127.0.0.1:" + port, "", "", "sig=1").client())
                .hasMessageContaining("not Azure's");
        assertThatThrownBy(() ->
                        Location.of(url("a"), Path.of(""), withKey("d3Jvbmc=")).exists())
                .hasMessageContaining("access is denied");
        assertThatThrownBy(() -> Location.of("wasb://missing@ladle/a", Path.of(""), variables())
                        .exists())
                .hasMessageContaining("no such container");
        assertThatThrownBy(() -> Location.of("wasb://files@other/a", Path.of(""), variables())
                        .exists())
                .hasMessageContaining("another account");
        assertThatThrownBy(() -> Location.of("wasb://ladle/a")).hasMessageContaining("container@account");
    }
}
