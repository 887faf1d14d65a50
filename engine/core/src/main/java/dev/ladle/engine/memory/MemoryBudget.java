package dev.ladle.engine.memory;

import java.util.concurrent.atomic.AtomicLong;

/** The heap that held rows may take. Steps draw on it through {@link Memory}, and spill when it says no. */
public final class MemoryBudget {
    /** Leaves the rest to batches in flight, to what spilling itself needs, and to the collector. */
    public static final MemoryBudget OF_THIS_JVM =
            new MemoryBudget((long) (0.4 * Runtime.getRuntime().maxMemory()));

    private final long limit;
    private final AtomicLong used = new AtomicLong();

    public MemoryBudget(long limit) {
        this.limit = limit;
    }

    public long limit() {
        return limit;
    }

    public long used() {
        return used.get();
    }

    boolean tryTake(long bytes) {
        if (used.addAndGet(bytes) <= limit) {
            return true;
        }
        used.addAndGet(-bytes);
        return false;
    }

    void add(long bytes) {
        used.addAndGet(bytes);
    }
}
