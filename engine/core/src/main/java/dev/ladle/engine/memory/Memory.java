package dev.ladle.engine.memory;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One holder's account with the {@link MemoryBudget}, and its spill files. Closing it gives everything back. */
public final class Memory implements AutoCloseable {
    /** Each holder may keep this share of the limit whatever others hold, so that none spills batch by batch. */
    private static final int GUARANTEED_SHARE = 32;

    private final MemoryBudget budget;
    private final Set<SpillBytes> files = new HashSet<>();
    private Path folder = Path.of(System.getProperty("java.io.tmpdir"));
    private long held;
    private long pinned;

    public Memory(MemoryBudget budget) {
        this.budget = budget;
    }

    /** Asks for room. On false nothing was taken, and the caller should spill. */
    public synchronized boolean tryHold(long bytes) {
        if (held + bytes <= budget.limit() / GUARANTEED_SHARE) {
            budget.add(bytes);
        } else if (!budget.tryTake(bytes)) {
            return false;
        }
        held += bytes;
        return true;
    }

    /** Takes room even past the limit, for the least that a step needs to go on. */
    public synchronized void hold(long bytes) {
        budget.add(bytes);
        held += bytes;
    }

    public synchronized void release(long bytes) {
        long released = Math.min(bytes, held);
        budget.add(-released);
        held -= released;
    }

    /** Holds what cannot spill, unless such things would then exceed the budget by themselves. */
    synchronized boolean tryPin(long bytes) {
        if (!budget.tryPin(bytes)) {
            return false;
        }
        pinned += bytes;
        hold(bytes);
        return true;
    }

    synchronized void unpin(long bytes) {
        long released = Math.min(bytes, pinned);
        budget.unpin(released);
        pinned -= released;
        release(released);
    }

    public synchronized long held() {
        return held;
    }

    public MemoryBudget budget() {
        return budget;
    }

    /** The limit of the whole budget, for sizing merges and partitions. */
    public long limit() {
        return budget.limit();
    }

    /** Where spill files go from now on, instead of the temporary folder. */
    public synchronized void spillInto(Path folder) {
        this.folder = folder;
    }

    public SpillFile newSpillFile() {
        return new SpillFile(newSpillBytes());
    }

    public synchronized SpillBytes newSpillBytes() {
        SpillBytes file = new SpillBytes(folder, this::forget);
        files.add(file);
        return file;
    }

    private synchronized void forget(SpillBytes file) {
        files.remove(file);
    }

    @Override
    public synchronized void close() {
        List.copyOf(files).forEach(SpillBytes::close);
        unpin(pinned);
        release(held);
    }
}
