package dev.ladle.server.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Work that a thread of its own repeats. A failure is logged, and the next turn comes all the same. */
public final class Chore implements AutoCloseable {
    private final ScheduledExecutorService thread;

    public Chore(String name, Duration interval, Log log, Runnable work) {
        thread = Executors.newSingleThreadScheduledExecutor(
                Thread.ofPlatform().daemon().name(name).factory());
        Runnable turn = () -> {
            try {
                work.run();
            } catch (RuntimeException | Error e) {
                log.about(name).error(LadleException.describe(e));
            }
        };
        var _ = thread.scheduleWithFixedDelay(turn, interval.toMillis(), interval.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Waits for a turn that is under way. */
    @Override
    public void close() {
        thread.close();
    }
}
