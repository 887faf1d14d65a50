package dev.ladle.engine.entry;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.step.Finding;
import java.util.List;

/** A type of job entry: a record annotated with {@link Entry}, of {@link dev.ladle.engine.step.Setting} components. */
public interface EntrySettings {

    /**
     * Does the entry's work, and returns {@code previous} with its outcome. What it throws is logged, and is a failure
     * that a hop may handle.
     */
    Result run(EntryContext context, Result previous) throws Exception;

    /** False for an entry that only unconditional hops leave. */
    default boolean evaluates() {
        return true;
    }

    /** Whether the errors of the entry before are still counted in the result that this one is given. */
    default boolean seesErrors() {
        return false;
    }

    /** What these settings ask for that Ladle lacks, and the differences from Kettle that they can meet. */
    default List<Finding> check() {
        return List.of();
    }

    /** As {@link #check()}, for settings whose meaning depends on their job. */
    default List<Finding> checkIn(Job job) {
        return check();
    }
}
