package dev.ladle.engine.memory;

import java.util.concurrent.atomic.AtomicLong;

/** The heap that held rows may take. Steps draw on it through {@link Memory}, and spill when it says no. */
public final class MemoryBudget {
    /** Leaves the rest to batches in flight, to what spilling itself needs, and to the collector. */
    public static final MemoryBudget OF_THIS_JVM =
            new MemoryBudget((long) (0.4 * Runtime.getRuntime().maxMemory()));

    /** However small the budget, what cannot spill may take this much. */
    private static final long LEAST_PIN_LIMIT = 16 << 20;

    private final long limit;
    private final AtomicLong used = new AtomicLong();
    private final AtomicLong pinned = new AtomicLong();

    public MemoryBudget(long limit) {
        this.limit = limit;
    }

    public long limit() {
        return limit;
    }

    public long used() {
        return used.get();
    }

    long pinLimit() {
        return Math.max(limit, LEAST_PIN_LIMIT);
    }

    boolean tryTake(long bytes) {
        return tryAdd(used, bytes, limit);
    }

    boolean tryPin(long bytes) {
        return tryAdd(pinned, bytes, pinLimit());
    }

    void unpin(long bytes) {
        pinned.addAndGet(-bytes);
    }

    void add(long bytes) {
        used.addAndGet(bytes);
    }

    private static boolean tryAdd(AtomicLong count, long bytes, long most) {
        if (count.addAndGet(bytes) <= most) {
            return true;
        }
        count.addAndGet(-bytes);
        return false;
    }
}
