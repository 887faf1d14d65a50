package dev.ladle.steps.flow;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.StepContext;

/** The steps that a routing step sends rows to by name. */
final class Targets {
    private Targets() {}

    /** Refuses a target that no hop leads to, not even a disabled one: its rows would vanish unnoticed. */
    static void requireHop(StepContext context, String target) {
        boolean hasHop = context.transformation().hops().stream()
                .anyMatch(hop ->
                        hop.from().equalsIgnoreCase(context.name()) && hop.to().equalsIgnoreCase(target));
        if (!hasHop) {
            throw new LadleException("Rows are to go to the step '" + target + "', but no hop leads there.");
        }
    }
}
