package dev.ladle.api;

import dev.ladle.engine.LadleException;
import org.jspecify.annotations.Nullable;

/** A run failed, or could not start. Its cause is what the step, or a feed or a taker, threw. */
public final class FlowFailure extends LadleException {
    private static final long serialVersionUID = 1;

    private final String step;

    FlowFailure(String step, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.step = step;
    }

    /** The step or job entry at fault; empty if the run failed as a whole. */
    public String step() {
        return step;
    }
}
