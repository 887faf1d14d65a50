package dev.ladle.steps.documents;

import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Workers;

/** The cores among which the records of a document may be shared, in runs of up to so many bytes. */
public record Sharers(Workers workers, int runBytes) {
    static final int MOST_RUN_BYTES = 256 << 10;

    private static final int BYTES_PER_ROW = 64;

    public static Sharers of(StepContext context) {
        return new Sharers(
                context.workers(), (int) Math.min((long) BYTES_PER_ROW * context.batchSize(), MOST_RUN_BYTES));
    }

    public boolean areWorthIt(long documentBytes) {
        return workers.count() > 1 && documentBytes > 4L * runBytes;
    }
}
