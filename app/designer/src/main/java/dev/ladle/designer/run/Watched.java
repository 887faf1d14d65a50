package dev.ladle.designer.run;

import dev.ladle.engine.run.RunResult;
import java.util.function.Consumer;

/** A run of a transformation or a job, as a tab watches it. It lives off the UI thread. */
sealed interface Watched permits Steered, JobExecution {
    long MILLISECONDS_BETWEEN_REPORTS = 250;

    /** Reports at least once a second until the run ends, and returns how it stands then. */
    Progress watch(Consumer<Progress> listener) throws InterruptedException;

    void stop();

    /** Blocks until the run has cleaned up. */
    RunResult.Status await();
}
