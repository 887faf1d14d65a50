package dev.ladle.engine.run;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How a run ended.
 *
 * @param files those that steps added to the result
 */
public record RunResult(
        Status status, Optional<Failure> failure, List<StepMetrics> metrics, List<String> files, Duration elapsed) {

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

    public boolean succeeded() {
        return status == Status.SUCCEEDED;
    }
}
