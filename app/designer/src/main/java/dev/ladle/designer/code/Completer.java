package dev.ladle.designer.code;

import java.util.List;

/** Knows what may be written at a place in a text. */
@FunctionalInterface
public interface Completer {
    /** The most wanted first. Answers at once, from what is known. */
    List<Completion> completions(String text, int caret);

    /** The user has asked for the list: finds out more, which may take long, and calls back if it did. */
    default void learn(Runnable then) {}
}
