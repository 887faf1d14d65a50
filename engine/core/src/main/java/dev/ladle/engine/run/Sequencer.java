package dev.ladle.engine.run;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Runs actions one after another on a borrowed thread, and makes the adder wait when too many are pending. */
final class Sequencer {
    private final int limit;
    private final Deque<Runnable> pending = new ArrayDeque<>();

    Sequencer(int limit) {
        this.limit = limit;
    }

    /** The action must not throw. */
    synchronized void add(Runnable action) {
        while (pending.size() >= limit) {
            Stopped.waitOn(this, 0);
        }
        pending.add(action);
        if (pending.size() == 1) {
            Threads.start(() -> drain(action));
        }
    }

    synchronized boolean isIdle() {
        return pending.isEmpty();
    }

    synchronized void awaitIdle() {
        while (!pending.isEmpty()) {
            try {
                wait();
            } catch (InterruptedException _) {
                // The step was stopped, which ends the pending actions too.
            }
        }
    }

    private void drain(Runnable first) {
        for (Runnable action = first; action != null; action = next()) {
            action.run();
        }
    }

    private synchronized @Nullable Runnable next() {
        pending.remove();
        notifyAll();
        return pending.peek();
    }
}
