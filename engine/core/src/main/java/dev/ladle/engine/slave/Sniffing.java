package dev.ladle.engine.slave;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.run.Threads;
import dev.ladle.engine.value.Batch;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Samples the rows at a port of a remote step, from each of its copies in turn. */
final class Sniffing {
    private static final int MOST_ROWS = 100;
    private static final Duration INTERVAL = Duration.ofMillis(300);

    private final RemoteRun run;
    private final String step;
    private final Port port;
    private final Consumer<Batch> listener;
    private volatile boolean wanted = true;
    /** The server answers only once it has them all, so few are asked of a slow step. */
    private int rows = 1;

    private Sniffing(RemoteRun run, String step, Port port, Consumer<Batch> listener) {
        this.run = run;
        this.step = step;
        this.port = port;
        this.listener = listener;
    }

    /** Returns the action that ends it. */
    static Runnable start(RemoteRun run, String step, Port port, Consumer<Batch> listener, Log log) {
        Sniffing sniffing = new Sniffing(run, step, port, listener);
        Threads.start(() -> {
            try {
                sniffing.repeat();
            } catch (LadleException e) {
                log.minimal("Cannot sniff '" + step + "': " + LadleException.describe(e));
            }
        });
        return () -> sniffing.wanted = false;
    }

    private void repeat() {
        for (int turn = 0; wanted && !run.isDone(); turn++) {
            List<StepMetrics> going = run.metrics().stream()
                    .filter(copy -> copy.step().equalsIgnoreCase(step) && copy.state() == StepMetrics.State.RUNNING)
                    .toList();
            if (!going.isEmpty()) {
                sample(going.get(turn % going.size()).copy());
            }
            LockSupport.parkNanos(INTERVAL.toNanos());
        }
    }

    private void sample(int copy) {
        if (port == Port.ERRORS && run.details().isEmpty()) {
            throw new LadleException("Carte cannot show the rows of error handling.");
        }
        long asked = System.nanoTime();
        Batch sample = run.registered().orElseThrow().sniff(step, copy, port, rows);
        rows = System.nanoTime() - asked < INTERVAL.toNanos() ? Math.min(rows * 4, MOST_ROWS) : Math.max(1, rows / 2);
        if (wanted && sample.size() > 0) {
            listener.accept(sample);
        }
    }
}
