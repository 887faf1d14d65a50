package dev.ladle.engine.edit;

import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.OwnSettings;

/** Removes a cluster schema, and its mark from the steps. */
public record RemoveClusterSchema(String name) implements Edit {
    @Override
    public String label() {
        return "Delete cluster schema";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        String spelling =
                ClusterSchema.find(before, name).map(ClusterSchema::name).orElse(name);
        return before.withRoot(OwnSettings.put(before.root(), ClusterSchema.masterKey(spelling), "")
                .without(ClusterSchema.PATH, schema -> schema.text("name").equalsIgnoreCase(name))
                .updateAll(
                        "step",
                        step -> Steps.replacing(
                                step, StepNode.CLUSTER_TAG, used -> used.equalsIgnoreCase(name) ? "" : used)));
    }
}
