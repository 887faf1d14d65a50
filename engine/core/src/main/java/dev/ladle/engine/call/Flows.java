package dev.ladle.engine.call;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Origin;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.step.Environment;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/** The transformations and jobs that a run calls, each read and planned once for as long as it does not change. */
public final class Flows {
    private static final int MOST_KEPT = 256;

    private final FlowStore store;
    private final SequencedMap<Object, Object> kept = new LinkedHashMap<>(16, 0.75f, true);

    public Flows(FlowStore store) {
        this.store = store;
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
        FlowStore.Found found = caller.document()
                .origin()
                .map(Origin::flows)
                .orElse(store)
                .find(reference.expanded(caller.variables()), caller);
        Object flow = kept.computeIfAbsent(found.version(), _ -> {
            Document document = found.reader().get();
            return document instanceof Transformation transformation ? Plan.of(transformation) : document;
        });
        if (kept.size() > MOST_KEPT) {
            kept.pollFirstEntry();
        }
        return flow;
    }
}
