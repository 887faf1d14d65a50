package dev.ladle.engine.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one step copy or job entry end before its time, waking it from whatever it waits for. */
public final class Halt {
    /** Interrupts close files under embedded databases, so they are kept for a step that ends no other way. */
    private static final Duration BEFORE_INTERRUPTING = Duration.ofSeconds(1);

    /** In rising order of force. */
    public enum Reason {
        NONE,
        /** Its rows are no longer needed; those it has emitted still count. */
        ENOUGH,
        STOPPED
    }

    public interface Work {
        void run() throws Exception;
    }

    private final List<Runnable> cancels = new ArrayList<>();
    private volatile Reason reason = Reason.NONE;
    private @Nullable Thread thread;

    public Reason reason() {
        return reason;
    }

    /** Returns false if the step was halted as forcefully before. */
    public synchronized boolean raise(Reason raised) {
        if (raised.compareTo(reason) <= 0) {
            return false;
        }
        if (reason == Reason.NONE) {
            // Cancelling a query can block, and the caller may be the UI thread.
            cancels.forEach(Threads::start);
        }
        if (raised == Reason.STOPPED && thread != null) {
            Threads.startAfter(BEFORE_INTERRUPTING, this::interrupt);
        }
        reason = raised;
        notifyAll();
        return true;
    }

    public synchronized void onHalt(Runnable cancel) {
        if (reason == Reason.NONE) {
            cancels.add(cancel);
        } else {
            Threads.start(cancel);
        }
    }

    /** The step has ended, so there is nothing left to cancel. */
    public synchronized void forgetCancels() {
        cancels.clear();
    }

    public synchronized void sleep(Duration duration) {
        long end = System.nanoTime() + duration.toNanos();
        for (long left = duration.toNanos(); left > 0 && reason == Reason.NONE; left = end - System.nanoTime()) {
            Stopped.waitOn(this, Math.ceilDiv(left, 1_000_000));
        }
    }

    /** Runs a step's own code where it can be interrupted, and returns what it threw. */
    public @Nullable Throwable run(Work work) {
        enter(Thread.currentThread());
        try {
            work.run();
            return null;
        } catch (Exception | Error e) {
            return e;
        } finally {
            enter(null);
            Thread.interrupted();
        }
    }

    private synchronized void enter(@Nullable Thread running) {
        thread = running;
    }

    private synchronized void interrupt() {
        if (thread != null) {
            thread.interrupt();
        }
    }
}
