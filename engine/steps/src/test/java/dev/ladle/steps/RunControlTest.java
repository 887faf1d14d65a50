package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Stopping, pausing, previewing and tapping a run whose source never ends. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RunControlTest {
    private static final Schema NUMBERS = Schema.of(Field.of("n", ValueType.INTEGER));
    private static final RunOptions ENDLESS = RunOptions.defaults().replacing("in", Operator.inOrder((_, out) -> {
        for (long first = 1; ; first += 1000) {
            out.emit(thousandFrom(first));
        }
    }));

    @TempDir
    Path folder;

    private static Batch thousandFrom(long first) {
        return new Batch(
                NUMBERS,
                1000,
                LongColumn.of(LongStream.range(first, first + 1000).toArray()));
    }

    private Flow writing() {
        return new Flow()
                .dummies("in", "after")
                .step(
                        "write",
                        "TextFileOutput",
                        "<separator>,</separator><format>UNIX</format><file><name>" + folder.resolve("out")
                                + "</name><extention>txt</extention></file>")
                .hops("in", "write", "after");
    }

    @Test
    void aStoppedRunLeavesTheOldFileAndNothingElse() throws Exception {
        Path old = Files.writeString(folder.resolve("out.txt"), "old");
        CountDownLatch flowing = new CountDownLatch(3);
        Run run = writing().plan().start(ENDLESS.tapping("after", Port.INPUT, _ -> flowing.countDown()));
        flowing.await();
        run.stop();
        assertThat(run.await().status()).isEqualTo(Status.STOPPED);
        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out.txt");
    }

    @Test
    void aRunCanBeStoppedBeforeItHasBegun() {
        for (int i = 0; i < 50; i++) {
            Run run = writing().plan().start(ENDLESS);
            run.stop();
            assertThat(run.await().status()).isEqualTo(Status.STOPPED);
        }
    }

    @Test
    void aPausedRunStandsStillUntilItIsResumed() throws InterruptedException {
        Semaphore batches = new Semaphore(0);
        Run run = new Flow().dummies("in", "out").hops("in", "out").plan().start(ENDLESS);
        run.tap("out", Port.OUTPUT, _ -> batches.release());
        batches.acquire();
        run.pause();
        batches.drainPermits();
        Thread.sleep(200);
        // Only what was already under way may still arrive.
        assertThat(batches.drainPermits()).isLessThan(4 * Runtime.getRuntime().availableProcessors() + 4);
        assertThat(run.metrics()).extracting(StepMetrics::state).containsOnly(StepMetrics.State.PAUSED);
        run.resume();
        batches.acquire(100);
        run.pause();
        run.stop();
        assertThat(run.await().status()).isEqualTo(Status.STOPPED);
    }

    @Test
    void aPreviewEndsByItselfAndWritesNothing() {
        Preview.Result preview =
                Preview.of(writing().transformation(), "after", 2500, ENDLESS).await();
        assertThat(preview.status()).isEqualTo(Status.SUCCEEDED);
        assertThat(preview.rows().size()).isEqualTo(2500);
        assertThat(preview.rows().row(2499)).containsExactly(2500L);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aHopThatAPreviewLeavesOutStillTakesItsShare() {
        Flow flow = new Flow()
                .dummies("in", "shown")
                .step("other", "Teleport", "<copies>2</copies>")
                .hops("in", "other")
                .hops("in", "shown");
        Table rows = new Table();
        rows.accept(
                Preview.of(flow.transformation(), "shown", 3, ENDLESS).await().rows());
        assertThat(rows.lines()).containsExactly("3", "6", "9");
    }

    @Test
    void aWriterCompletesEvenWhenItsRowsAreNoLongerWanted() throws IOException {
        CountDownLatch told = new CountDownLatch(1);
        RunOptions options = RunOptions.defaults().upTo("after").replacing("in", Operator.inOrder((_, out) -> {
            told.await();
            for (int i = 0; i < 50; i++) {
                out.emit(thousandFrom(1000L * i));
            }
        }));
        Run run = writing().plan().start(options);
        run.enough("after");
        told.countDown();
        assertThat(run.await().status()).isEqualTo(Status.SUCCEEDED);
        assertThat(Files.readAllLines(folder.resolve("out.txt"))).hasSize(50_000);
    }

    @Test
    void aSafeStopEndsTheSourcesAndKeepsTheirRows() throws IOException {
        Flow flow = writing()
                .step("abort", "Abort", "<row_threshold>10</row_threshold><abort_option>SAFE_STOP</abort_option>")
                .hops("after", "abort");
        var result = flow.plan().start(ENDLESS).await();
        assertThat(result.status()).isEqualTo(Status.STOPPED);
        assertThat((long) Files.readAllLines(folder.resolve("out.txt")).size())
                .isEqualTo(result.metrics().getFirst().written());
    }
}
