package dev.ladle.engine.run;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.call.ResultRows;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How a run ended.
 *
 * @param files those that steps added to the result
 * @param rows empty if no step of the run copies rows to the result
 */
public record RunResult(
        Status status,
        Optional<Failure> failure,
        List<StepMetrics> metrics,
        List<ResultFile> files,
        Optional<ResultRows> rows,
        Duration elapsed) {

    public enum Status {
        SUCCEEDED,
        /** By the user, or by a step that stops the run with no error. */
        STOPPED,
        FAILED,
        /** A step could not open, so no row moved. */
        NOT_STARTED,
        /** The transformation needs something that Ladle lacks, so no step opened. */
        UNSUPPORTED
    }

    /** The earliest error. The step is empty if the run failed as a whole. */
    public record Failure(String step, String message, Throwable cause) {
        public String describe() {
            return step.isEmpty() ? message : "Step '" + step + "': " + message;
        }
    }

    /** The result that the run was handed, after it. */
    public Result after(Result handed) {
        boolean sound = failure.isEmpty();
        return handed.with(sound, sound ? 0 : 1)
                .withRows(rows.orElse(handed.rows()))
                .plusFiles(files)
                .withLines(lines());
    }

    /** What went in from and out to files and tables, and the most rows that any one copy read or wrote. */
    private Result.Lines lines() {
        return new Result.Lines(
                metrics.stream().mapToLong(StepMetrics::input).sum(),
                metrics.stream().mapToLong(StepMetrics::output).sum(),
                metrics.stream().mapToLong(StepMetrics::read).max().orElse(0),
                metrics.stream().mapToLong(StepMetrics::written).max().orElse(0),
                metrics.stream().mapToLong(StepMetrics::updated).sum(),
                metrics.stream().mapToLong(StepMetrics::rejected).sum(),
                0);
    }

    public boolean succeeded() {
        return status == Status.SUCCEEDED;
    }
}
