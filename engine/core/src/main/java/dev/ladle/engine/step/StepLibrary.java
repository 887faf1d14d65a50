package dev.ladle.engine.step;

import java.util.List;

/** A set of step types, found with {@link java.util.ServiceLoader}. Built-in steps and plugins arrive the same way. */
public interface StepLibrary {
    List<Class<? extends StepSettings>> steps();

    /** For the files that its input steps read. */
    default List<Proposer> proposers() {
        return List.of();
    }
}
