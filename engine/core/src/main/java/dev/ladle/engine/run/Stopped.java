package dev.ladle.engine.run;

/** Unwinds a step or entry that has to end through no fault of its own. Operators let it pass. */
public final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Stopped() {
        super("The run was stopped", null, false, false);
    }

    /** Waits on a monitor that the caller holds. Only stopping a step interrupts its thread. */
    @SuppressWarnings("WaitNotInLoop") // The callers loop.
    static void waitOn(Object monitor, long millis) {
        try {
            monitor.wait(millis);
        } catch (InterruptedException _) {
            throw new Stopped();
        }
    }
}
