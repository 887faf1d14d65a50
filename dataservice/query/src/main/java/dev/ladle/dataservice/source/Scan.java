package dev.ladle.dataservice.source;

import dev.ladle.engine.run.Run;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import java.util.Optional;

/** One reading of a service, for one query. */
public interface Scan extends AutoCloseable {

    /**
     * Gives at least the rows that match, under {@link Service#schema()}, and fails if the service's run does. It is
     * meant for {@link dev.ladle.engine.run.RunOptions#replacing}, and runs once. When its rows are abandoned the
     * service's run ends at once, unless a step of it writes: then the operator waits for that step to finish.
     */
    Operator operator();

    /** The run of the service transformation, which other queries may share; empty if the cache has the rows. */
    Optional<Run> run();

    Explanation explanation();

    /** Throws if a step that writes failed after the rows were abandoned. Call it when the operator's run has ended. */
    default void requireWritten() {}

    /** Lets go of the run, which is stopped if no other query reads it. Needed also if the operator never ran. */
    @Override
    default void close() {}

    /** Rows from the cache. */
    record Cached(Iterable<Batch> rows, Explanation explanation) implements Scan {
        @Override
        public Operator operator() {
            return Operator.inOrder((_, out) -> rows.forEach(out::emit));
        }

        @Override
        public Optional<Run> run() {
            return Optional.empty();
        }
    }
}
