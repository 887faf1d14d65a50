package dev.ladle.engine.run;

import dev.ladle.engine.step.Counters;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** The counts and times of a step copy, written by its threads and read by anyone. Times are System.nanoTime. */
final class Tally {
    private static final long NEVER = Long.MIN_VALUE;

    final Counters counters = new Counters();
    final AtomicLong read = new AtomicLong();
    final AtomicLong written = new AtomicLong();
    final AtomicLong rejected = new AtomicLong();

    private final AtomicLong busy = new AtomicLong();
    private volatile long workingSince = NEVER;
    private volatile long opened = NEVER;
    private volatile long started = NEVER;
    private volatile long ended = NEVER;

    void open() {
        opened = System.nanoTime();
    }

    void start() {
        started = System.nanoTime();
    }

    void end() {
        rest();
        ended = System.nanoTime();
    }

    /** The step's own thread goes on with the step's work. */
    void work() {
        workingSince = System.nanoTime();
    }

    /** The step's own thread is in the engine, where it may wait for other steps. */
    void rest() {
        long since = workingSince;
        workingSince = NEVER;
        if (since != NEVER) {
            busy.addAndGet(System.nanoTime() - since);
        }
    }

    void addBusy(long nanos) {
        busy.addAndGet(nanos);
    }

    /** Counts work that a core does for the step. */
    <T> T timed(Supplier<T> work) {
        long start = System.nanoTime();
        try {
            return work.get();
        } finally {
            busy.addAndGet(System.nanoTime() - start);
        }
    }

    StepMetrics.Times times(long runStart) {
        long now = System.nanoTime();
        long since = workingSince;
        long end = ended == NEVER ? now : ended;
        long start = started == NEVER ? end : started;
        return new StepMetrics.Times(
                (opened == NEVER ? start : opened) - runStart,
                start - runStart,
                end - runStart,
                busy.get() + (since == NEVER ? 0 : Math.max(0, now - since)));
    }
}
