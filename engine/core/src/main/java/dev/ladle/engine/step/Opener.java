package dev.ladle.engine.step;

/** Starts one copy of a step in another way than its settings would. */
@FunctionalInterface
public interface Opener {
    Operator open(StepContext context) throws Exception;
}
