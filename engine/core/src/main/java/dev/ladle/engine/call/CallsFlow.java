package dev.ladle.engine.call;

/**
 * The settings of a step or an entry that calls another transformation or job. Implementing this is all it takes for the
 * designer to offer Open Referenced Object on it.
 */
public interface CallsFlow {
    /** As it is written, with its variables. */
    FlowReference reference();
}
