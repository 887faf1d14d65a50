package dev.ladle.designer.run;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.value.Batch;
import java.util.function.Consumer;

/** A watched run whose steps can be paused and sniffed. No method waits. */
sealed interface Steered extends Watched permits Execution, RemoteExecution {
    void pause();

    void resume();

    /** Returns the action that takes the listener off again. */
    Runnable tap(String step, Port port, Consumer<Batch> listener);

    Conversions conversions();
}
