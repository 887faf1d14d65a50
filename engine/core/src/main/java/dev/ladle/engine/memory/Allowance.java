package dev.ladle.engine.memory;

import dev.ladle.engine.value.Batch;
import java.lang.ref.Cleaner;

/**
 * One keeper's room for what outlives its run: result rows, rows on show and log lines. All keepers share a quarter of
 * the JVM's budget. Nobody closes such things, so their room comes back when they are collected. Not thread-safe.
 */
public final class Allowance {
    /** Each keeper has this much whatever others keep, so that a few rows or lines always stay. */
    private static final long FREE_BYTES = 256 << 10;

    private static final Memory OF_THIS_JVM = new Memory(MemoryBudget.OF_THIS_JVM);

    private final Memory shared;
    private final long mostBytes;
    private long kept;

    /** Its thread starts only when something large is kept. */
    private static final class Returns {
        static final Cleaner CLEANER = Cleaner.create();

        private Returns() {}
    }

    public Allowance(long mostBytes) {
        this(OF_THIS_JVM, mostBytes);
    }

    Allowance(Memory shared, long mostBytes) {
        this.shared = shared;
        this.mostBytes = mostBytes;
    }

    /** Whether these rows may be kept. They count for as long as the batch can be reached. */
    public boolean admits(Batch rows) {
        return admits(rows, rows.bytes());
    }

    public boolean admits(Object keeper, long bytes) {
        if (kept + bytes > mostBytes || (kept + bytes > FREE_BYTES && !take(shared, keeper, bytes))) {
            return false;
        }
        kept += bytes;
        return true;
    }

    private static boolean take(Memory shared, Object keeper, long bytes) {
        synchronized (shared) {
            if (shared.held() + bytes > shared.limit() / 4) {
                return false;
            }
            shared.hold(bytes);
        }
        Returns.CLEANER.register(keeper, () -> shared.release(bytes));
        return true;
    }
}
