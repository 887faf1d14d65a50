package dev.ladle.engine.step;

import dev.ladle.engine.document.Transformation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The steps of a run that had nothing to read from, such as no file or no caller, or that are switched off. They give no
 * stream, which is not the same as a stream with no rows: that still has fields for a header to name.
 */
public final class IdleSteps {
    private final Set<String> names = ConcurrentHashMap.newKeySet();

    private IdleSteps() {}

    public static void add(StepContext step) {
        of(step).names.add(step.name());
    }

    /** Whether every path to the step has an idle one. Ask once its input has ended. */
    public static boolean cutOff(StepContext step) {
        return of(step).cutOff(step.name(), step.transformation(), new HashSet<>());
    }

    private boolean cutOff(String step, Transformation flow, Set<String> visited) {
        if (names.contains(step) || !visited.add(step)) {
            return true;
        }
        List<String> previous = flow.previousSteps(step);
        return !previous.isEmpty() && previous.stream().allMatch(name -> cutOff(name, flow, visited));
    }

    private static IdleSteps of(StepContext step) {
        return step.shared(IdleSteps.class, IdleSteps.class, IdleSteps::new);
    }
}
