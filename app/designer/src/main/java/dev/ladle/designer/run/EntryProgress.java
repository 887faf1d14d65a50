package dev.ladle.designer.run;

import dev.ladle.engine.document.JobEntry;
import dev.ladle.jobs.run.EntryRun;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One run of a job entry at one moment.
 *
 * @param error why it failed; empty for a test that came out false
 * @param children the entries of the job that it called last
 */
public record EntryProgress(
        EntryRun run, State state, Duration elapsed, long errors, String error, List<EntryProgress> children) {
    public enum State {
        RUNNING,
        SUCCEEDED,
        FAILED
    }

    public JobEntry entry() {
        return run.entry();
    }

    /** The last of these that has an error, in a sentence that names it. */
    static Optional<String> lastError(List<EntryProgress> runs) {
        return runs.reversed().stream()
                .filter(run -> !run.error.isEmpty())
                .findFirst()
                .map(run -> "Entry '" + run.entry().name() + "': " + run.error);
    }
}
