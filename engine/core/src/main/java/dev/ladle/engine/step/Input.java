package dev.ladle.engine.step;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows that enter a step that runs in order. What the step leaves unread is read and dropped when it returns. */
public interface Input extends Source<Batch> {
    /**
     * The next rows, never none; null at the end. All batches have the same {@link Schema} instance. If the run has
     * failed or was stopped this throws, so null means that the input is complete.
     */
    @Override
    @Nullable
    Batch next();

    /** Waits for the first rows and gives their fields, or the design-time estimate if there are no rows. */
    Schema schema();

    /** Whether any hop feeds this input. */
    boolean isConnected();

    /** Whether {@link #next()} would return at once; a step that holds rows back passes them on when it would not. */
    boolean isReady();

    /** The rows of a step named by an {@link Kind#INFO_STEP} setting, which are no part of the main input; or those of
     * one source of the main input, for a step that never reads it as a whole. */
    Input from(String step);

    /** The same rows as one input for each hop and each copy that sends them, for a step that reads none in another way. */
    List<Input> streams();

    /** Reads the rest through {@code work}, which runs ahead on all cores and must not block. The order is kept. */
    <T> Source<T> prepared(Function<Batch, T> work);

    /** As {@link #prepared(Function)}, beginning with a batch that was taken to learn the fields. */
    default <T> Source<T> prepared(Batch first, Function<Batch, T> work) {
        Deque<T> ahead = new ArrayDeque<>(List.of(work.apply(first)));
        Source<T> rest = prepared(work);
        return () -> ahead.isEmpty() ? rest.next() : ahead.remove();
    }

    /** Says that no more rows are wanted. Steps that only feed this input, and write nothing, end early. */
    void abandon();
}
