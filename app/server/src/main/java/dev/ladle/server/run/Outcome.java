package dev.ladle.server.run;

import dev.ladle.engine.value.Choice;

/** What came of a run. Carte's states tell less: a job that ends false with no error is just Finished. */
public enum Outcome implements Choice.Plain {
    NONE_YET,
    SUCCEEDED,
    FAILED,
    STOPPED,
    /** The server stopped, or was killed, while it ran. */
    INTERRUPTED
}
