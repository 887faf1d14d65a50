package dev.ladle.engine.run;

import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.step.StepSettings;
import java.util.List;
import java.util.Optional;

/**
 * A step that takes part in runs, with its settings read.
 *
 * @param settings empty for a type that Ladle lacks
 * @param unsupported why it cannot run, if it cannot
 * @param targets the steps that its enabled hops lead to, in hop order, the error hop's included
 */
record PlannedStep(
        StepNode node,
        String name,
        Optional<StepSettings> settings,
        List<String> unsupported,
        List<String> infoSteps,
        List<String> sources,
        List<String> targets) {

    boolean readsInfoFrom(String step) {
        return infoSteps.stream().anyMatch(step::equalsIgnoreCase);
    }

    boolean hasMainInput() {
        return !sources.stream().allMatch(this::readsInfoFrom);
    }
}
