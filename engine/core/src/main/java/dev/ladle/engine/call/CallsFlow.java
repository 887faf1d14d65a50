package dev.ladle.engine.call;

import dev.ladle.engine.document.Document;
import java.util.List;

/**
 * The settings of a step or an entry that calls another transformation or job. Implementing this is all it takes for the
 * designer to offer Open Referenced Object on it.
 */
public interface CallsFlow {
    /** As it is written, with its variables. */
    FlowReference reference();

    /** Whether the called flow runs on a server, which may have steps and files that are missing here. */
    default boolean runsElsewhere(Document caller) {
        return false;
    }

    /** The steps of the called flow whose settings this one fills in. */
    default List<String> injectedSteps() {
        return List.of();
    }

    /** What these settings ask of the called flow that it cannot give, a sentence each. */
    default List<String> problemsWith(Document called) {
        return List.of();
    }
}
