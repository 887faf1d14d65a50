package dev.ladle.engine.step;

import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The cores that a run may use, for work that computes and never waits for another step. */
public interface Workers {
    int count();

    /** Starts the work. The supplier waits for its result, or does the work itself if no core has begun it. */
    <T> Supplier<T> start(Supplier<T> work);

    /** Calls {@code work} with 0 to {@code parts - 1}, on all cores, and waits. */
    void forEach(int parts, IntConsumer work);
}
