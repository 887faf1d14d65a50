package dev.ladle.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class FlowTest {
    private static final Flow PIPE = Flow.newTransformation("pipe")
            .add("In", "Dummy")
            .then("Out", "Dummy")
            .build();
    private static final Flow SALES = Flow.load(Path.of("examples/sales-by-region.ktr"));

    private record Count(long n) {}

    private record Every(
            String text, Integer small, double real, BigDecimal big, Boolean flag, LocalDate day, Instant at) {}

    @Test
    void recordsComeBackAsTheyWentIn() {
        List<Every> fed = List.of(
                new Every(
                        "é",
                        1,
                        0.1,
                        new BigDecimal("1.50"),
                        true,
                        LocalDate.of(2024, 2, 29),
                        Instant.ofEpochSecond(1, 2)),
                new Every(null, null, -2, null, null, null, null));
        assertThat(PIPE.feed("in", fed).rows("Out").stream().map(row -> row.as(Every.class)))
                .containsExactlyElementsOf(fed);
    }

    @Test
    void aValueIsNeverCutToFit() {
        record Real(double n) {}
        Row row = PIPE.feed("In", List.of(new Real(1.5))).rows("Out").getFirst();
        assertThatThrownBy(() -> row.as(Count.class)).hasMessageContainingAll("'n'", "1.5");
        assertThatThrownBy(() -> row.get("m")).hasMessageContaining("'m'");
    }

    @Test
    void mapsTakeTheStepsFields() {
        Row row = SALES.feed("Orders", List.of(Map.of("price", 2, "QUANTITY", 3, "status", "shipped")))
                .rows("Amount")
                .getFirst();
        assertThat(row.get("amount")).isEqualTo(6.0);
        assertThat(row.get("product")).isNull();
        assertThatThrownBy(() -> SALES.feed("Orders", List.of(Map.of(), Map.of("price", "2")))
                        .rows("Amount"))
                .isInstanceOfSatisfying(
                        FlowFailure.class, failure -> assertThat(failure.step()).isEqualTo("Orders"))
                .hasMessageContainingAll("row 2", "price");
    }

    @Test
    void aLongStreamKeepsItsOrderAndIsCounted() {
        AtomicLong next = new AtomicLong();
        Iterable<Count> rows =
                () -> LongStream.range(0, 50_000).mapToObj(Count::new).iterator();
        FlowRun run = PIPE.feed("In", rows)
                .take("Out", row -> assertThat(row.get("n")).isEqualTo(next.getAndIncrement()))
                .start();
        assertThat(run.await().stopped()).isFalse();
        assertThat(run.progress()).last().isEqualTo(new FlowRun.Progress("Out", 50_000, true));
    }

    @Test
    void aSourceThatBlocksHoldsNoRowBackAndIsInterruptedByAStop() throws Exception {
        CountDownLatch interrupted = new CountDownLatch(1);
        Iterable<Count> rows = () -> Stream.iterate(new Count(1), last -> {
                    try {
                        new CountDownLatch(1).await();
                    } catch (InterruptedException _) {
                        interrupted.countDown();
                    }
                    throw new IllegalStateException("ended after " + last);
                })
                .iterator();
        CompletableFuture<Row> first = new CompletableFuture<>();
        FlowRun run = PIPE.feed("In", rows).take("Out", first::complete).start();
        assertThat(first.get().get("n", int.class)).isEqualTo(1);
        run.stop();
        assertThat(run.await().stopped()).isTrue();
        interrupted.await();
    }

    @Test
    void whatAFeedOrATakerThrowsFailsTheRun() {
        RuntimeException own = new IllegalStateException("mine");
        Iterable<Count> failing = () -> {
            throw own;
        };
        assertThatThrownBy(() -> PIPE.feed("In", failing).run()).hasCause(own);
        assertThatThrownBy(() -> PIPE.feed("In", List.of(new Count(1)))
                        .take("Out", _ -> {
                            throw own;
                        })
                        .run())
                .hasCause(own);
    }

    @Test
    void aBuiltJobHandsRowsAndParametersToASavedTransformation(@TempDir Path folder) {
        Path file = folder.resolve("tag.ktr");
        Flow.newTransformation("tag")
                .parameter("TAG", "none")
                .add("In", "RowsFromResult")
                .then(
                        "Tag",
                        "GetVariable",
                        Map.of("fields/field", Map.of("name", "tag", "variable", "${TAG}", "type", "String")))
                .then("Out", "RowsToResult")
                .build()
                .save(file);
        FlowRun run = Flow.newJob("job")
                .parameter("TAG", "")
                .then("Call", "TRANS", Map.of("filename", file))
                .build()
                .parameter("TAG", "x")
                .feed(List.of(new Count(7)))
                .start();
        assertThat(run.await().rows().map(Row::toString)).containsExactly("{n=7, tag=x}");
        assertThat(run.progress()).extracting(FlowRun.Progress::name).containsExactly("START", "Call");
    }

    @Test
    void aFailedJobSaysWhereAndWhy() {
        Flow job = Flow.newJob("job")
                .then("Call", "TRANS", Map.of("filename", "nowhere.ktr"))
                .add("Give up", "ABORT", Map.of("message", "no luck"))
                .failureHop("Call", "Give up")
                .build();
        assertThatThrownBy(job::run).hasMessageContainingAll("failed at 'Give up'", "nowhere.ktr", "no luck");
    }

    @Test
    void mistakesAreRefusedWithAHint() {
        assertThatThrownBy(() -> SALES.parameter("DAY", "1")).hasMessageContaining("no parameter 'DAY'");
        assertThatThrownBy(() -> SALES.rows("Total")).hasMessageContaining("'Total'");
        FlowBuilder builder = Flow.newTransformation("wrong");
        assertThatThrownBy(() -> builder.add("a", "SortRow")).hasMessageContaining("SortRows");
        assertThatThrownBy(() -> builder.add("a", "SortRows", Map.of("unique_row", true)))
                .hasMessageContaining("unique_rows");
        assertThatThrownBy(() -> builder.add("a", "SortRows", Map.of("unique_rows", "maybe")))
                .hasMessageContaining("true or false");
    }
}
