package dev.ladle.engine.call;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Origin;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.RunVariables;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;

/** The transformations and jobs that a run calls, each read and planned once for as long as it does not change. */
public final class Flows {
    private static final int MOST_KEPT = 256;

    private final FlowStore store;
    private final Optional<Dependencies> dependencies;
    private final SequencedMap<Object, Object> kept = new LinkedHashMap<>(16, 0.75f, true);

    public Flows(FlowStore store) {
        this(store, Optional.empty());
    }

    Flows(FlowStore store, Optional<Dependencies> dependencies) {
        this.store = store;
        this.dependencies = dependencies;
    }

    /** A document of a repository looks there all the same. */
    public static Flows inFiles() {
        return new Flows(new FileFlowStore());
    }

    /** Expands the reference with the caller's variables. */
    public Plan plan(FlowReference reference, Environment caller) {
        if (load(reference, caller) instanceof Plan plan) {
            return plan;
        }
        throw new LadleException(reference + " is a job, not a transformation.");
    }

    public Job job(FlowReference reference, Environment caller) {
        if (load(reference, caller) instanceof Job job) {
            return job;
        }
        throw new LadleException(reference + " is a transformation, not a job.");
    }

    public Document document(FlowReference reference, Environment caller) {
        Object flow = load(reference, caller);
        return flow instanceof Plan plan ? plan.transformation() : (Document) flow;
    }

    private synchronized Object load(FlowReference reference, Environment caller) {
        FlowStore place = caller.document().origin().map(Origin::flows).orElse(store);
        FlowReference expanded = reference.expanded(caller.variables());
        dependencies.ifPresent(noted -> noted.noteCall(place, expanded, caller));
        FlowStore.Found found = place.find(expanded, caller);
        Object flow = kept.computeIfAbsent(found.version(), _ -> {
            Document document = found.reader().get();
            dependencies.ifPresent(
                    noted -> noted.noteConnections(document, RunVariables.of(document, caller.variables(), Map.of())));
            return document instanceof Transformation transformation ? Plan.of(transformation) : document;
        });
        if (kept.size() > MOST_KEPT) {
            kept.pollFirstEntry();
        }
        return flow;
    }
}
