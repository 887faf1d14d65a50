package dev.ladle.engine.step;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import java.util.stream.IntStream;

/** Where a step puts its rows. A batch may have any size; an empty one is dropped. */
public interface Emitter {
    /** Sends rows along the step's hops, distributed or copied as the step is set. */
    void emit(Batch rows);

    /** Sends rows to the step that a {@link Kind#TARGET_STEP} setting names. They are dropped if its hop is disabled. */
    void emitTo(String target, Batch rows);

    /** Sends the failed rows of {@code input} down the error hop. With no error hop, the first one fails the step. */
    void reject(Batch input, RowErrors errors);

    boolean hasErrorHop();

    /** The rows of a batch that go on: all that did not fail, or with no error hop those before the first that did. */
    default int[] survivors(int size, RowErrors errors) {
        return errors.isEmpty() || hasErrorHop()
                ? errors.sound(size)
                : IntStream.range(0, errors.first().row()).toArray();
    }

    /** Emits the rows of {@code result} that go on, then rejects the failed ones. Both batches have the same rows. */
    default void emit(Batch input, Batch result, RowErrors errors) {
        if (errors.isEmpty()) {
            emit(result);
        } else {
            emit(result.take(survivors(result.size(), errors)));
            reject(input, errors);
        }
    }
}
