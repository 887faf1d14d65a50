package dev.ladle.cli.expected;

import java.time.Duration;
import java.util.List;

/** How one test ended, with a line for each reason. */
public record Verdict(FlowCase test, Status status, List<String> reasons, Duration elapsed) {
    public enum Status {
        PASSED,
        RECORDED,
        /** Nothing is recorded for a flow that was found in a folder. */
        SKIPPED,
        /** The rows differ. */
        FAILED,
        /** There were no rows to compare: a file cannot be read, or the run failed. */
        ERROR
    }

    public boolean isBad() {
        return status == Status.FAILED || status == Status.ERROR;
    }
}
