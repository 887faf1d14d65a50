package dev.ladle.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs on {@code local[2]}, with parts so small that every stream has many. */
class LocalClusterTest {
    private static final String MASTER = "local[2]";
    private static final RunOptions OPTIONS =
            RunOptions.defaults().batchSize(50).variables(Variables.NONE.with(SparkRunner.PART_BYTES, "30000"));

    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        Orders.write(folder, 2000);
    }

    private void succeedsAlike(Transformation flow) {
        assertThat(Outcome.same(flow, folder, OPTIONS, MASTER).failure()).isEmpty();
    }

    private String failsAlike(Flow flow) {
        return Outcome.same(flow.build(), folder, OPTIONS, MASTER).failure();
    }

    @Test
    void aSortIsStableAndLazyValuesKeepTheirSpelling() {
        Outcome outcome = Outcome.same(
                new Flow()
                        .customers()
                        .orders(true)
                        .filter("", "")
                        .lookUp("Find")
                        .sort("city", false)
                        .write()
                        .build(),
                folder,
                OPTIONS,
                MASTER);

        assertThat(outcome.files().get("out.txt").lines()).anyMatch(line -> line.contains(";0123.10;"));
    }

    @Test
    void groupsComeInTheOrderOfTheirFirstRows() {
        Flow flow = new Flow().orders(false).group("MemoryGroupBy", "price", "CONCAT_COMMA", "id");

        succeedsAlike(flow.build());
        succeedsAlike(flow.sort("result", true).build());
    }

    @Test
    void aBadValueIsNamedByItsFileAndLine() throws IOException {
        Files.writeString(folder.resolve("orders.csv"), "x1,1,Oslo,1,\n", StandardOpenOption.APPEND);

        assertThat(failsAlike(new Flow().orders(false).write()))
                .contains("Step 'Orders'", "orders.csv, line 23", "field 'id'");
    }

    @Test
    void aMasterThatIsNotThereStopsTheRunBeforeItStarts() throws IOException {
        int closed;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closed = free.getLocalPort();
        }
        Outcome outcome = Outcome.of(
                new Flow().orders(false).write().build(), folder, OPTIONS.clustered("spark://127.0.0.1:" + closed));

        assertThat(outcome.status()).isEqualTo(RunResult.Status.NOT_STARTED);
        assertThat(outcome.failure()).contains("Cannot reach the Spark master");
    }

    @Test
    @Tag("slow")
    void runsOfEqualKeysAreNotCutWhetherOrNotTheRowsAreSorted() {
        succeedsAlike(new Flow()
                .orders(false)
                .group("GroupBy", "note", "SUM", "price")
                .build());
        succeedsAlike(new Flow()
                .orders(false)
                .sort("city", true)
                .group("GroupBy", "city", "SUM", "price")
                .build());
        succeedsAlike(Flow.marked(
                new Flow()
                        .orders(false)
                        .sort("city", true)
                        .then(
                                "Unique",
                                "Unique",
                                "<count_rows>Y</count_rows><count_field>n</count_field><fields><field><name>city</name></field></fields>")
                        .build(),
                List.of("Unique")));
    }

    @Test
    @Tag("slow")
    void aMergeJoinJoinsSortedRowsAndRefusesOthers() {
        succeedsAlike(new Flow()
                .customers()
                .orders(false)
                .sort("customer", true)
                .joinCustomers()
                .build());
        assertThat(failsAlike(new Flow().customers().orders(false).joinCustomers()))
                .contains("out of order");
    }

    @Test
    @Tag("slow")
    void rowsReachTheStepsThatTheyAreSentTo() {
        succeedsAlike(new Flow()
                .orders(false)
                .filter("Yes", "No")
                .then("Yes", "Dummy", "")
                .from("Filter")
                .then("No", "Dummy", "")
                .build());
        succeedsAlike(new Flow()
                .customers()
                .orders(false)
                .lookUp("Find")
                .lookUp("Find again")
                .build());
    }

    @Test
    @Tag("slow")
    void aBadRowHasTheNumberThatItHasInALocalRun() throws IOException {
        Files.writeString(folder.resolve("orders.csv"), "1,1,Oslo,1,9\n".repeat(3000) + "1,1,Oslo,1,bad\n");
        String toInteger = "<fields><meta><name>note</name><type>Integer</type></meta></fields>";

        assertThat(failsAlike(new Flow().orders(false).then("Convert", "SelectValues", toInteger)))
                .contains("Step 'Convert'", "Row 3000, field 'note'");
        assertThat(failsAlike(new Flow().orders(false).group("MemoryGroupBy", "line", "STD_DEV", "note")))
                .contains("Step 'Group'", "Row 3000");
    }

    @Test
    @Tag("slow")
    void anEmptyInputGivesItsOneGroupOnce() throws IOException {
        Files.writeString(folder.resolve("orders.csv"), "id,customer,city,price,note\n");

        succeedsAlike(new Flow()
                .orders(false)
                .sort("city", true)
                .group("GroupBy", "city", "COUNT_ALL", "price")
                .build());
    }

    @Test
    @Tag("slow")
    void aStepThatHasHadEnoughEndsTheStageBeforeIt() {
        Transformation flow = new Flow()
                .orders(false)
                .sort("city", true)
                .then("Sample", "SampleRows", "<linesrange>1..3</linesrange>")
                .build();

        Outcome clustered = Outcome.of(flow, folder, OPTIONS.clustered(MASTER));

        assertThat(clustered.status()).isEqualTo(RunResult.Status.SUCCEEDED);
        assertThat(clustered.rows()).isEqualTo(Outcome.of(flow, folder, OPTIONS).rows());
    }

    @Test
    @Tag("slow")
    void countersMoveDuringTheRunAndAStopLeavesNoFile() throws Exception {
        Orders.write(folder, 300_000);
        Run run = Plan.of(new Flow().orders(false).sort("city", true).write().build())
                .start(OPTIONS.variables(OPTIONS.variables().with("user.dir", folder.toString()))
                        .clustered(MASTER));
        while (!run.isDone() && run.hopRows().stream().allMatch(hop -> hop.rows() == 0)) {
            Thread.sleep(10);
        }

        run.stop();

        RunResult result = run.await();
        assertThat(result.status()).isEqualTo(RunResult.Status.STOPPED);
        assertThat(result.metrics().getFirst().written()).isBetween(1L, 299_999L);
        assertThat(folder.resolve("out.txt")).doesNotExist();
    }
}
