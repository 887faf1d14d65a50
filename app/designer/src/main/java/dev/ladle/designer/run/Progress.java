package dev.ladle.designer.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.run.HopRows;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A run or a preview at one moment.
 *
 * @param hops by the names of the two steps
 * @param rows the first rows of each step, by its name
 * @param entries of a job, in the order in which they began
 * @param result present once the run has ended
 */
public record Progress(
        Duration elapsed,
        List<StepMetrics> metrics,
        Map<List<String>, Traffic> hops,
        Map<String, Rows> rows,
        List<EntryProgress> entries,
        List<LogTail.Line> log,
        Optional<RunResult> result) {
    public static final Progress NONE =
            new Progress(Duration.ZERO, List.of(), Map.of(), Map.of(), List.of(), List.of(), Optional.empty());

    /** In a shorter run, the slowest step is only the one that loaded the most code. */
    private static final Duration WORTH_TUNING = Duration.ofSeconds(1);

    /** The rate is that since the moment before. */
    public record Traffic(long rows, long rowsPerSecond) {}

    /** Of a run that could not even be started. */
    static Progress failed(Throwable cause) {
        RunResult.Failure failure = new RunResult.Failure("", LadleException.describe(cause), cause);
        RunResult result = new RunResult(
                RunResult.Status.NOT_STARTED,
                Optional.of(failure),
                List.of(),
                List.of(),
                Optional.empty(),
                Duration.ZERO);
        return new Progress(Duration.ZERO, List.of(), Map.of(), Map.of(), List.of(), List.of(), Optional.of(result));
    }

    public Optional<RunResult.Failure> failure() {
        return result.flatMap(RunResult::failure);
    }

    public Optional<Traffic> traffic(String from, String to) {
        return Optional.ofNullable(hops.get(List.of(from, to)));
    }

    /** The step that has spent the most time on its own work. */
    public Optional<String> slowestStep() {
        return metrics.size() < 2
                        || elapsed.compareTo(WORTH_TUNING) < 0
                        || failure().isPresent()
                ? Optional.empty()
                : metrics.stream()
                        .max(Comparator.comparingLong(step -> step.times().busy()))
                        .map(StepMetrics::step);
    }

    Map<List<String>, Traffic> trafficAt(Duration later, List<HopRows> counts) {
        double seconds = Math.max(1, later.minus(elapsed).toMillis()) / 1000.0;
        Map<List<String>, Traffic> traffic = new HashMap<>();
        for (HopRows hop : counts) {
            long before = traffic(hop.from(), hop.to()).map(Traffic::rows).orElse(0L);
            traffic.put(
                    List.of(hop.from(), hop.to()),
                    new Traffic(hop.rows(), Math.round((hop.rows() - before) / seconds)));
        }
        return traffic;
    }
}
