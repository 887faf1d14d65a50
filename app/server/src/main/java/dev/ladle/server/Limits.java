package dev.ladle.server;

import java.time.Duration;

/**
 * What a server takes on.
 *
 * @param concurrentRuns runs and queries together
 * @param keptLogLines of each run
 * @param keptRuns in the history
 * @param finishedRunsKept how long a run that is over, or was never started, can be started again
 * @param stall how long a client may neither send nor read
 */
public record Limits(
        int requestBytes,
        int concurrentRuns,
        int keptLogLines,
        int keptRuns,
        Duration finishedRunsKept,
        Duration stall) {
    public static final Limits DEFAULT =
            new Limits(64 << 20, 64, 5_000, 10_000, Duration.ofDays(1), Duration.ofMinutes(5));
}
