package dev.ladle.engine.run;

import java.time.Duration;

/**
 * One step copy at one moment, with Kettle's counters.
 *
 * @param input rows read from a file or database
 * @param output rows written to one
 * @param read rows from earlier steps
 * @param written rows to later steps, once per target when copying
 * @param waitingIn rows that wait in the hops before the step
 * @param waitingOut rows that wait in the hops after it
 */
public record StepMetrics(
        String step,
        int copy,
        State state,
        long input,
        long output,
        long read,
        long written,
        long updated,
        long rejected,
        long waitingIn,
        long waitingOut,
        Times times) {

    public enum State {
        STARTING,
        RUNNING,
        PAUSED,
        FINISHED,
        STOPPED,
        FAILED
    }

    /**
     * Nanoseconds since the run began.
     *
     * @param ended now, if the step has not
     * @param busy the time spent on the step's own work on any core, without its waits for other steps
     */
    public record Times(long opened, long started, long ended, long busy) {}

    public StepMetrics withTimes(Times other) {
        return new StepMetrics(
                step, copy, state, input, output, read, written, updated, rejected, waitingIn, waitingOut, other);
    }

    public long errors() {
        return state == State.FAILED ? 1 : 0;
    }

    public Duration elapsed() {
        return Duration.ofNanos(times.ended() - times.started());
    }

    /** The rows that Kettle's speed figure counts. */
    public long processed() {
        return Math.max(Math.max(input, read), Math.max(output + updated, written + rejected));
    }

    public double rowsPerSecond() {
        return processed() * 1e9 / Math.max(1, elapsed().toNanos());
    }

    String finishedLine() {
        return "Finished processing (I=" + input + ", O=" + output + ", R=" + read + ", W=" + written + ", U=" + updated
                + ", E=" + (errors() + rejected) + ")";
    }
}
