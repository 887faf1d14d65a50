package dev.ladle.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class StandaloneTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final RunOptions OPTIONS = RunOptions.defaults()
            .variables(Variables.NONE.with(Map.of(
                    SparkRunner.PART_BYTES,
                    "1000000",
                    "spark.executor.memory",
                    "600m",
                    "spark.executor.extraJavaOptions",
                    "-XX:TieredStopAtLevel=1",
                    "spark.scheduler.minRegisteredResourcesRatio",
                    "1",
                    "spark.cores.max",
                    "2",
                    "spark.locality.wait",
                    "0")));

    @TempDir
    static Path home;

    private static Standalone cluster;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws Exception {
        cluster = new Standalone(home);
        // Outside tests Spark is in the plugin's folder, and so is not among the jars that are shipped.
        System.setProperty(
                "java.class.path",
                Stream.of(CLASS_PATH.split(File.pathSeparator, -1))
                        .filter(entry -> !cluster.jars().contains(Path.of(entry)))
                        .collect(Collectors.joining(File.pathSeparator)));
        cluster.start();
    }

    @AfterAll
    static void stop() {
        System.setProperty("java.class.path", CLASS_PATH);
        SharedContext.stop();
        cluster.close();
    }

    @Order(1)
    @ParameterizedTest
    @CsvSource({"filter-calc,none", "sort,none", "group-memory,none", "lookup,customers", "merge-join,payments"})
    void aWorkloadGivesTheRowsOfALocalRunAndBothWorkersDoTasks(String workload, String second) throws IOException {
        Path file = SharedFilesTest.SHARED.resolve("peer/workloads/" + workload + ".ktr");
        assumeTrue(Files.exists(file), "../shared is not here");
        Orders.writeForWorkloads(folder, 60_000);
        long one = cluster.tasksDoneBy("one");
        long two = cluster.tasksDoneBy("two");

        Outcome outcome = Outcome.same(
                KettleFiles.readTransformation(file),
                folder,
                OPTIONS.parameters(Map.of("IN", "orders.csv", "IN2", second + ".csv", "OUT", "out")),
                cluster.master());

        assertThat(outcome.failure()).isEmpty();
        assertThat(outcome.files().values())
                .singleElement()
                .matches(text -> text.lines().count() > 100);
        assertThat(cluster.tasksDoneBy("one")).isGreaterThan(one);
        assertThat(cluster.tasksDoneBy("two")).isGreaterThan(two);
    }

    /** Their libraries are sent along, and must not be taken from Spark's. */
    @Order(1)
    @Test
    void parquetAndJsonFilesAreReadOnTheWorkers() throws IOException {
        Orders.write(folder, 300);
        Path in = Files.createDirectory(folder.resolve("in"));
        String parquet = Outcome.of(
                        new Flow()
                                .orders(false)
                                .then("Write", "ParquetOutput", "<filename>out</filename>")
                                .build(),
                        folder,
                        OPTIONS)
                .files()
                .get("out");
        for (String name : List.of("a", "b")) {
            Files.writeString(in.resolve(name + ".parquet"), parquet, StandardCharsets.ISO_8859_1);
            Files.writeString(in.resolve(name + ".json"), "{\"name\": \"from " + name + "\"}");
        }
        Flow flow = new Flow()
                .then("Columns", "ParquetInput", "<file><name>in</name><filemask>.*parquet</filemask></file>")
                .from("")
                .then(
                        "Documents",
                        "JsonInput",
                        "<file><name>in</name><filemask>.*json</filemask></file>"
                                + "<fields><field><name>name</name><path>$.name</path><type>String</type></field></fields>")
                .then("Last", "Dummy", "")
                .from("Columns")
                .sort("city", true);
        long tasks = cluster.tasksDoneBy("one") + cluster.tasksDoneBy("two");

        Outcome outcome = Outcome.same(flow.build(), folder, OPTIONS, cluster.master());

        assertThat(outcome.failure()).isEmpty();
        assertThat(outcome.rows()).contains("Oslo", "from b");
        assertThat(cluster.tasksDoneBy("one") + cluster.tasksDoneBy("two")).isGreaterThan(tasks);
    }

    @Order(2)
    @Test
    void aPasswordReachesTheTasksAndNoLog() throws Exception {
        Orders.write(folder, 300);
        String password = "open-sesame-4711";
        String database = folder.resolve("names") + ";ACCESS_MODE_DATA=r";
        try (var connection = DriverManager.getConnection("jdbc:h2:" + folder.resolve("names"), "ann", password);
                Statement sql = connection.createStatement()) {
            sql.execute("CREATE TABLE names AS SELECT x AS id, 'name ' || x AS name FROM SYSTEM_RANGE(1, 50)");
        }
        Transformation flow = new Flow()
                .beside(
                        "<connection><name>db</name><type>GENERIC</type><access>Native</access><username>ann</username><password>"
                                + Secrets.hold(password)
                                + "</password><attributes><attribute><code>CUSTOM_URL</code><attribute>jdbc:h2:"
                                + database + "</attribute></attribute><attribute><code>CUSTOM_DRIVER_CLASS</code>"
                                + "<attribute>org.h2.Driver</attribute></attribute></attributes></connection>")
                .orders(false)
                .then(
                        "Find",
                        "DBLookup",
                        "<connection>db</connection><lookup><table>NAMES</table><key><name>customer</name>"
                                + "<field>ID</field><condition>=</condition></key><value><name>NAME</name><type>String</type></value></lookup>")
                .build();
        long tasks = cluster.tasksDoneBy("one") + cluster.tasksDoneBy("two");

        Outcome outcome = Outcome.same(Flow.marked(flow, List.of("Find")), folder, OPTIONS, cluster.master());

        assertThat(outcome.failure()).isEmpty();
        assertThat(outcome.rows()).contains("name 7");
        assertThat(cluster.tasksDoneBy("one") + cluster.tasksDoneBy("two")).isGreaterThan(tasks);
        assertThat(cluster.logs().contains(password)).isFalse();
    }

    /** When the first rows reach the driver, half of the others are still on the worker that is killed. */
    @Order(3)
    @Test
    void killingAWorkerChangesNoRowAndNoCounter() throws IOException {
        Orders.write(folder, 200_000);
        Transformation flow = new Flow()
                .orders(false)
                .filter("", "")
                .sort("price", true)
                .write()
                .build();
        AtomicBoolean killed = new AtomicBoolean();

        Outcome outcome =
                Outcome.of(flow, folder, OPTIONS.clustered(cluster.master()).tapping("Sort price", Port.OUTPUT, _ -> {
                    if (!killed.getAndSet(true)) {
                        cluster.kill("one");
                    }
                }));

        outcome.mustEqual(Outcome.of(flow, folder, OPTIONS));
        assertThat(outcome.status()).isEqualTo(RunResult.Status.SUCCEEDED);
        assertThat(killed).isTrue();
    }
}
