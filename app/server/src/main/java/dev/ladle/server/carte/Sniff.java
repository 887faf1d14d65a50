package dev.ladle.server.carte;

import dev.ladle.engine.memory.FirstBatches;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.value.Batch;
import dev.ladle.server.http.Refused;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Collects the next rows that pass a step. */
final class Sniff {
    private static final int MOST_ROWS = 10_000;
    private static final Duration LOOKING_INTERVAL = Duration.ofMillis(100);

    private final CompletableFuture<Boolean> over = new CompletableFuture<>();
    private final FirstBatches rows;

    Sniff(long wanted) {
        if (wanted > MOST_ROWS) {
            throw new Refused(400, "At most " + MOST_ROWS + " rows can be sniffed at once.");
        }
        rows = new FirstBatches(wanted, Long.MAX_VALUE);
    }

    /** Waits until it has its rows, the step has ended, it is cancelled or its patience is at an end. */
    List<Batch> collect(Run run, String step, int copy, Port port, Duration patience) {
        Runnable untap = run.tap(step, OptionalInt.of(copy), port, this::add);
        Instant deadline = Instant.now().plus(patience);
        boolean done = rows.isFull();
        while (!done) {
            done = over.copy()
                            .completeOnTimeout(false, LOOKING_INTERVAL.toMillis(), TimeUnit.MILLISECONDS)
                            .join()
                    || hasEnded(run, step, copy)
                    || Instant.now().isAfter(deadline);
        }
        untap.run();
        return rows.batches();
    }

    void cancel() {
        over.complete(true);
    }

    private void add(Batch batch) {
        rows.accept(batch);
        if (rows.isFull()) {
            over.complete(true);
        }
    }

    private static boolean hasEnded(Run run, String step, int copy) {
        return run.isDone()
                || run.metrics().stream()
                        .anyMatch(metrics -> metrics.step().equalsIgnoreCase(step)
                                && metrics.copy() == copy
                                && metrics.state().compareTo(StepMetrics.State.FINISHED) >= 0);
    }
}
