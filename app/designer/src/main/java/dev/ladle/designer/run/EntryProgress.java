package dev.ladle.designer.run;

import dev.ladle.engine.call.Running;
import dev.ladle.engine.document.JobEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One run of a job entry at one moment.
 *
 * @param child gives the run that it called last, if that can be watched from here
 * @param error why it failed; empty for a test that came out false
 * @param children the entries of the job that it called last
 */
public record EntryProgress(
        JobEntry entry,
        Instant started,
        Supplier<Optional<Running>> child,
        State state,
        Duration elapsed,
        long errors,
        String error,
        List<EntryProgress> children) {
    public enum State {
        RUNNING,
        SUCCEEDED,
        FAILED
    }

    public boolean isSameRun(EntryProgress other) {
        return started.equals(other.started) && entry.id().equals(other.entry.id());
    }

    /** The last of these that has an error, in a sentence that names it. */
    static Optional<String> lastError(List<EntryProgress> runs) {
        return runs.reversed().stream()
                .filter(run -> !run.error.isEmpty())
                .findFirst()
                .map(run -> "Entry '" + run.entry().name() + "': " + run.error);
    }
}
