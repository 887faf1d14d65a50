package dev.ladle.engine.cluster;

import dev.ladle.engine.step.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A step that runs in tasks, with the steps whose rows reach it without leaving the cluster.
 *
 * @param inlets the main input first, if there is one
 */
public record Stage(String step, Spread spread, List<Inlet> inlets) {

    /**
     * One input of the step.
     *
     * @param source the step that gives it; the first, if several hops merge
     * @param info whether the step reads it by that name, apart from the main input
     * @param inner empty if the rows come from the driver
     */
    public record Inlet(String source, boolean info, Optional<Stage> inner) {}

    /** Each step after those that feed it, so this one is the last. */
    public List<Stage> members() {
        List<Stage> members = new ArrayList<>();
        inlets.forEach(inlet -> inlet.inner().ifPresent(inner -> members.addAll(inner.members())));
        members.add(this);
        return members;
    }
}
