package dev.ladle.engine.run;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * The threads of steps that may block, kept between runs. They are platform threads: a step that computes for seconds,
 * or waits inside a native driver such as SQLite's, would hold a virtual thread's carrier and stall the other steps.
 */
public final class Threads {
    private static final ExecutorService POOL = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("ladle-step-", 0).factory());

    private Threads() {}

    public static void start(Runnable work) {
        POOL.execute(work);
    }

    public static void startAfter(Duration delay, Runnable work) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, POOL)
                .execute(work);
    }
}
