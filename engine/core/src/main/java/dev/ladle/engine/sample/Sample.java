package dev.ladle.engine.sample;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.List;

/**
 * Some rows of a step. However it ended, they are the first of those that a whole run would give.
 *
 * @param detail the failure, or for {@link Ending#NEEDS_CONSENT} the step that would reach out; else empty
 * @param warning the first of the step or those that feed it, or empty
 * @param reused the steps whose rows were not worked out again
 */
public record Sample(Batch rows, Ending ending, String detail, String warning, List<String> reused) {
    public enum Ending {
        /** The step has no more rows. */
        WHOLE,
        /** There were as many as a sample takes. */
        FULL,
        OUT_OF_TIME,
        /** Going on would ask a database or a service, or run a script. */
        NEEDS_CONSENT,
        FAILED
    }

    static Sample none(Ending ending, String detail) {
        return new Sample(new Batch(Schema.EMPTY, 0), ending, detail, "", List.of());
    }
}
