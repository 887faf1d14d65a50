package dev.ladle.designer.editing;

import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.EnableHop;
import dev.ladle.engine.edit.RemoveHop;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Edits of many hops at once. */
public record Wiring(Transformation flow) {
    public Edit detaching(Collection<String> steps) {
        return Edit.all(
                "Detach",
                flow.hops().stream()
                        .filter(hop -> steps.contains(hop.from()) || steps.contains(hop.to()))
                        .map(hop -> new RemoveHop(hop.from(), hop.to()))
                        .toList());
    }

    /** The hops that have both ends among the steps. */
    public Edit enablingBetween(Collection<String> steps, boolean enabled) {
        return enabling(hop -> steps.contains(hop.from()) && steps.contains(hop.to()), enabled);
    }

    /** The hop and all that follow it, disabled ones included. */
    public Edit enablingFrom(Hop first, boolean enabled) {
        Set<String> reached = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(first.to()));
        while (!waiting.isEmpty()) {
            String step = waiting.remove();
            if (reached.add(step)) {
                flow.hopsFrom(step).forEach(hop -> waiting.add(hop.to()));
            }
        }
        return enabling(hop -> hop.equals(first) || reached.contains(hop.from()), enabled);
    }

    private Edit enabling(Predicate<Hop> meant, boolean enabled) {
        return Edit.all(
                enabled ? "Enable hops" : "Disable hops",
                flow.hops().stream()
                        .filter(meant)
                        .map(hop -> new EnableHop(hop.from(), hop.to(), enabled))
                        .toList());
    }
}
