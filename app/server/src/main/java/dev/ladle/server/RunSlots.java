package dev.ladle.server;

import dev.ladle.server.http.Refused;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Bounds the runs and queries under way. */
public final class RunSlots {
    private final int limit;
    private final Semaphore free;

    /** Held for one run. Closing it again does nothing. */
    public interface Slot extends AutoCloseable {
        @Override
        void close();
    }

    RunSlots(int limit) {
        this.limit = limit;
        this.free = new Semaphore(limit, true);
    }

    public Slot take() {
        return take(Duration.ZERO);
    }

    /** Waits in turn, and refuses if none comes free in time. */
    public Slot take(Duration patience) {
        try {
            if (!free.tryAcquire(patience.toNanos(), TimeUnit.NANOSECONDS)) {
                throw new Refused(
                        503, "The server is at its limit of " + limit + " runs and queries at once. Try again later.");
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Refused(503, "The server is stopping.");
        }
        AtomicBoolean held = new AtomicBoolean(true);
        return () -> {
            if (held.getAndSet(false)) {
                free.release();
            }
        };
    }

    public int used() {
        return limit - free.availablePermits();
    }
}
