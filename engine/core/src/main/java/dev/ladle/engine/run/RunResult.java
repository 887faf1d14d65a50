package dev.ladle.engine.run;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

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
    public Result after(Result handed, Transformation ran) {
        boolean sound = failure.isEmpty();
        return handed.with(sound, sound ? 0 : 1)
                .withRows(rows.orElse(handed.rows()))
                .plusFiles(files)
                .withLines(lines(ran));
    }

    /** As in Kettle, each counter is that of the step which the transformation's log settings name for it, or 0. */
    public Result.Lines lines(Transformation ran) {
        Element log = ran.info().find("log").orElseGet(() -> Element.of("log"));
        return new Result.Lines(
                count(log, "LINES_INPUT", "input", StepMetrics::input),
                count(log, "LINES_OUTPUT", "output", StepMetrics::output),
                count(log, "LINES_READ", "read", StepMetrics::read),
                count(log, "LINES_WRITTEN", "write", StepMetrics::written),
                count(log, "LINES_UPDATED", "update", StepMetrics::updated),
                count(log, "LINES_REJECTED", "rejected", StepMetrics::rejected),
                0);
    }

    private long count(Element log, String id, String olderTag, ToLongFunction<StepMetrics> counter) {
        String step = log.all("trans-log-table/field").stream()
                .filter(field -> field.text("id").equals(id))
                .map(field -> field.text("subject"))
                .findFirst()
                .orElse(log.text(olderTag));
        return metrics.stream()
                .filter(copy -> copy.step().equalsIgnoreCase(step))
                .mapToLong(counter)
                .sum();
    }

    public boolean succeeded() {
        return status == Status.SUCCEEDED;
    }
}
