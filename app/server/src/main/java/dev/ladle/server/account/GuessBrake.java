package dev.ladle.server.account;

import dev.ladle.server.http.Refused;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/**
 * Slows the attempts on one name from one address: after five wrong passwords there is one attempt every three seconds.
 * The right password waits too, or its speed would give it away. Nobody is locked out.
 */
final class GuessBrake {
    private static final long PAUSE_NANOS = Duration.ofSeconds(3).toNanos();
    private static final int FREE_MISSES = 5;
    private static final int PATIENCE_SECONDS = 15;

    private final ReentrantLock turn = new ReentrantLock(true);

    /** When all misses so far will have been paid for. */
    private volatile long clearAt = System.nanoTime();

    boolean inTurn(BooleanSupplier attempt) {
        try {
            // Those who could not have their turn in time would only hold a thread.
            boolean crowded = nextWait() > 0 && turn.getQueueLength() >= FREE_MISSES;
            if (crowded || !turn.tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new Refused(429, "Too many wrong passwords were tried for this name. Try again in a minute.");
            }
            try {
                TimeUnit.NANOSECONDS.sleep(nextWait());
                return attempt.getAsBoolean();
            } finally {
                turn.unlock();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Refused(503, "The server is stopping.");
        }
    }

    /** To be called within a turn. */
    void countMiss() {
        clearAt = System.nanoTime() + debt() + PAUSE_NANOS;
    }

    /** In nanoseconds; not positive while there are free misses. */
    long nextWait() {
        return debt() - (FREE_MISSES - 1) * PAUSE_NANOS;
    }

    private long debt() {
        return Math.max(0, clearAt - System.nanoTime());
    }
}
