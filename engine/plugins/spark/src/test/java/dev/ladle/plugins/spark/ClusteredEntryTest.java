package dev.ladle.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutClusterSchema;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.Variables;
import dev.ladle.jobs.run.JobRun;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A job's Transformation entry that asks for a clustered run. */
class ClusteredEntryTest {
    private static final String CONFIGURATION = """
            <attributes><group><name>{"namespace":"pentaho","type":"Default Run Configuration"}</name>
            <attribute><key>Many</key><value>{"children":[{"children":[],"id":"clustered","value":"Y"},
            {"children":[],"id":"local","value":"N"}],"id":"Many","value":null}</value></attribute></group></attributes>""";

    @TempDir
    Path folder;

    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Transformation flow =
            new Flow().orders(false).sort("city", true).write().build();

    @BeforeEach
    void writeInputs() throws IOException {
        Orders.write(folder, 200);
    }

    @Test
    void theFlagUsesTheSchemaOfTheMarkedStepsAndBeatsASlaveServer() throws IOException {
        Transformation marked =
                new PutClusterSchema("", "cluster", "local[2]").applyTo(Flow.marked(flow, List.of("Sort city")));
        String local = Outcome.of(flow, folder, RunOptions.defaults()).files().get("out.txt");

        assertThat(run(marked, "<cluster>Y</cluster><slave_server_name>none</slave_server_name>", Variables.NONE))
                .isEqualTo(RunResult.Status.SUCCEEDED);
        assertThat(log).contains("Connected to local[2]");
        assertThat(Files.readString(folder.resolve("out.txt"), StandardCharsets.ISO_8859_1))
                .isEqualTo(local);
    }

    @Test
    void aRunConfigurationUsesTheDefaultMasterForAFileWithNoSchema() throws IOException {
        Variables master = Variables.NONE.with(ClusterSchema.DEFAULT_MASTER, "local[2]");

        assertThat(run(flow, "<run_configuration>Many</run_configuration>", master))
                .isEqualTo(RunResult.Status.SUCCEEDED);
        assertThat(log).contains("Connected to local[2]");
    }

    @Test
    void withNoMasterTheEntryFailsAndSaysWhereToNameOne() throws IOException {
        assertThat(run(flow, "<cluster>Y</cluster>", Variables.NONE)).isEqualTo(RunResult.Status.FAILED);
        assertThat(log).anyMatch(line -> line.contains(ClusterSchema.DEFAULT_MASTER));
        assertThat(folder.resolve("out.txt")).doesNotExist();
    }

    private RunResult.Status run(Transformation called, String settings, Variables variables) throws IOException {
        Path file =
                Files.writeString(folder.resolve("called.ktr"), called.root().source());
        Path job = Files.writeString(folder.resolve("job.kjb"), """
                <job><name>job</name><entries>
                <entry><name>Start</name><type>SPECIAL</type><start>Y</start></entry>
                <entry><name>Call</name><type>TRANS</type><filename>%s</filename>%s</entry></entries>
                <hops><hop><from>Start</from><to>Call</to><enabled>Y</enabled><unconditional>Y</unconditional></hop></hops>
                %s</job>""".formatted(file, settings, CONFIGURATION));
        RunOptions options = RunOptions.defaults()
                .variables(variables.with("user.dir", folder.toString()))
                .logging(LogLevel.BASIC, line -> log.add(line.text()));
        return JobRun.start((Job) KettleFiles.read(job), options).await().status();
    }
}
