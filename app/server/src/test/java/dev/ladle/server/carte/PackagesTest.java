package dev.ladle.server.carte;

import static dev.ladle.server.carte.Samples.callFile;
import static dev.ladle.server.carte.Samples.generate;
import static dev.ladle.server.carte.Samples.job;
import static dev.ladle.server.carte.Samples.say;
import static dev.ladle.server.carte.Samples.transformation;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.remote.ExecutionConfiguration;
import dev.ladle.server.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class PackagesTest extends Served {
    private HttpResponse<String> send(String load, Map<String, String> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return admin.post("registerPackage/?type=job&load=" + Client.encoded(load), "binary/zip", bytes.toByteArray());
    }

    @Test
    void aPackageRunsWithWhatItCallsAndGoesWithItsRun() throws IOException {
        String id = Client.ok(send(
                "main.kjb",
                Map.of(
                        "main.kjb",
                        job(callFile("${Internal.Entry.Current.Directory}/inner.ktr"), say("${WHO}")),
                        "inner.ktr",
                        transformation(generate(3), "<type>Dummy</type>"),
                        ExecutionConfiguration.ENTRY_IN_PACKAGE,
                        """
                        <job_execution_configuration>
                        <parameters><parameter><name>WHO</name><value>Ann</value></parameter></parameters>
                        <variables><variable><name>Internal.Entry.Current.Directory</name><value>file:///client</value></variable></variables>
                        </job_execution_configuration>""")));
        admin.ok("startJob/?name=j&xml=Y&id=" + id);

        assertThat(admin.endedJob(id).log().text()).contains("R=3", "Ann").doesNotContain("ERROR");
        assertThat(folder.resolve("state/packages")).isNotEmptyDirectory();
        admin.ok("removeJob?xml=Y&id=" + id);
        assertThat(folder.resolve("state/packages")).isEmptyDirectory();
    }

    @Test
    void aBadPackageIsRefusedAndLeavesNothing() throws IOException {
        restart(new Limits(10_000, 1, 10, 10, Duration.ofDays(1), Duration.ofMinutes(1)));
        Path outside = folder.resolve("outside.kjb");

        assertThat(Client.error(200, send("a.kjb", Map.of("../../../../outside.kjb", job()))))
                .contains("leads out");
        assertThat(Client.error(200, send("a.kjb", Map.of(outside.toString(), job()))))
                .contains("leads out");
        assertThat(Client.error(200, send("../a.kjb", Map.of("a.kjb", job())))).contains("leads out");
        assertThat(Client.error(200, send("b.kjb", Map.of("a.kjb", job())))).contains("no file 'b.kjb'");
        assertThat(Client.error(200, send("a.kjb", Map.of("a.kjb", transformation()))))
                .contains("not a job");
        assertThat(Client.error(413, send("a.kjb", Map.of("a.kjb", " ".repeat(100_000)))))
                .contains("at most 80000 bytes");
        assertThat(Client.error(200, admin.post("addExport?type=job&load=a.kjb", "binary/zip", new byte[99])))
                .contains("zip file");

        assertThat(outside).doesNotExist();
        assertThat(folder.resolve("state/packages")).isEmptyDirectory();
    }
}
