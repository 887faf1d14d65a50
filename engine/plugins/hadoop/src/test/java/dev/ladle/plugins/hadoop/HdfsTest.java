package dev.ladle.plugins.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.variable.Variables;
import dev.ladle.plugins.FileSystemContract;
import dev.ladle.plugins.TestFlow;
import dev.ladle.plugins.TestServer;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class HdfsTest extends FileSystemContract {
    private static TestServer server;
    private static int port;

    @BeforeAll
    static void startMiniCluster(@TempDir Path data) throws Exception {
        port = TestServer.freePort();
        server = new TestServer(
                data,
                TestServer.java(
                        "org.apache.hadoop.test.MiniDFSClusterManager",
                        "-format",
                        "-nnport",
                        "" + port,
                        "-writeConfig",
                        "ready.xml"));
        server.until(() -> Files.exists(data.resolve("ready.xml")));
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Override
    protected String root() {
        return "hdfs://127.0.0.1:" + port;
    }

    /** One data node cannot hold three replicas. */
    @Override
    protected Variables variables() {
        return Variables.NONE.with(
                "HADOOP_CONF_DIR",
                System.getProperty("ladle.checkout") + "/engine/plugins/hadoop/src/test/resources/one-node");
    }

    @Test
    void kettlesTypesAppendCopyAndRead() {
        String cluster = "<source_configuration_name>local</source_configuration_name>";
        for (String text : List.of("a", "b")) {
            TestFlow.rows(
                    options(),
                    TestFlow.texts(text),
                    textOutput("HadoopFileOutputPlugin", url("log"), cluster + "<append>Y</append>"));
        }
        succeeds(
                "HadoopCopyFilesPlugin <destination_is_a_file>Y</destination_is_a_file><fields><field><source_filefolder>%s</source_filefolder><destination_filefolder>%s</destination_filefolder></field></fields>"
                        .formatted(url("log"), url("copy")));
        assertThat(TestFlow.rows(options(), textInput("HadoopFileInputPlugin", url("copy"), cluster)))
                .containsExactly("a", "b");
    }

    @Test
    void aFileIsNotMovedOntoItselfUnderAnotherNameOfTheCluster() throws IOException {
        put(at("file"), "kept");
        Location alias = Location.of(url("file").replace("127.0.0.1", "localhost"), Path.of(""), variables());
        assertThatThrownBy(() -> FileOperations.move(at("file"), alias)).hasMessageContaining("same file");
    }

    @Test
    void theUserOfTheAddressNeedsPermission() throws IOException {
        put(at("file"), "kept");
        Location asGuest = Location.of(url("file").replace("://", "://guest:secret@"), Path.of(""), variables());
        assertThatThrownBy(() -> put(asGuest, "lost"))
                .hasMessageContaining("Permission denied: user=guest")
                .hasMessageNotContainingAny("secret", "\n");
    }
}
