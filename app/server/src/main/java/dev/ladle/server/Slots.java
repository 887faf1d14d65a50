package dev.ladle.server;

import dev.ladle.server.account.User;
import dev.ladle.server.http.Refused;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Bounds what is under way. An account that is no administrator's leaves a quarter of the slots to the others. */
public final class Slots {
    private final int limit;
    private final int share;
    private final String what;
    private final Semaphore free;
    private final Map<String, Semaphore> freeByAccount = new ConcurrentHashMap<>();

    /** Held for one piece of work. Closing it again does nothing. */
    public interface Slot extends AutoCloseable {
        @Override
        void close();
    }

    /** The words name the work in a refusal: "requests". */
    public Slots(int limit, String what) {
        this.limit = limit;
        this.share = limit - limit / 4;
        this.what = what;
        this.free = new Semaphore(limit, true);
    }

    public Slot take(User user) {
        return take(user, Duration.ZERO);
    }

    /** Waits in turn, and refuses if none comes free in time. */
    public Slot take(User user, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        if (user.isAdmin()) {
            return takeAny(deadline);
        }
        Slot own = take(
                freeByAccount.computeIfAbsent(user.name(), _ -> new Semaphore(share, true)),
                deadline,
                "The account " + user.name() + " is at its limit of " + share);
        try {
            Slot any = takeAny(deadline);
            return () -> {
                any.close();
                own.close();
            };
        } catch (Refused e) {
            own.close();
            throw e;
        }
    }

    public int used() {
        return limit - free.availablePermits();
    }

    private Slot takeAny(long deadline) {
        return take(free, deadline, "The server is at its limit of " + limit);
    }

    private Slot take(Semaphore permits, long deadline, String refusal) {
        try {
            if (!permits.tryAcquire(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                throw new Refused(503, refusal + " " + what + " at once. Try again later.");
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Refused(503, "The server is stopping.");
        }
        AtomicBoolean held = new AtomicBoolean(true);
        return () -> {
            if (held.getAndSet(false)) {
                permits.release();
            }
        };
    }
}
