package dev.ladle.server.run;

import dev.ladle.engine.remote.RunState;
import dev.ladle.server.Metrics;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What Prometheus is told of runs. */
final class RunMetrics {
    private RunMetrics() {}

    static void watch(Metrics metrics, Supplier<Stream<RunSummary>> runs) {
        metrics.gauge(
                "ladle_runs_going",
                "Transformations and jobs under way.",
                () -> runs.get().filter(run -> run.state().isGoing()).count());
        metrics.gauge(
                "ladle_runs_waiting",
                "Registered runs that were never started.",
                () -> runs.get().filter(run -> run.state() == RunState.WAITING).count());
    }

    static void count(Metrics metrics, RunSummary ended) {
        String kind = ended.kind().code();
        metrics.count(
                "ladle_runs_total",
                "Runs that have ended.",
                "kind",
                kind,
                "outcome",
                ended.outcome().code());
        metrics.add(
                "ladle_run_milliseconds_total",
                "The time that ended runs took.",
                Duration.between(ended.since(), ended.ended().orElseThrow()).toMillis(),
                "kind",
                kind);
    }
}
