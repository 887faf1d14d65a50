package dev.ladle.engine.step;

import java.util.function.Consumer;

/** The output of a step that runs in order. Its methods wait while later steps are behind. */
public interface Output extends Emitter {
    /**
     * Hands work that makes about one batch, such as parsing a block or probing a table, to any free core. What the work
     * emits takes its place in the stream as if it had been emitted now. It must not block.
     */
    void emitLater(Consumer<Emitter> work);

    /** Waits until all work given to {@link #emitLater} has been done, so that what it reads can be released. */
    void flush();

    /** As {@link StepContext#onStop}, for an operator that runs in a step's place and so has no context. */
    void onStop(Runnable cancel);
}
