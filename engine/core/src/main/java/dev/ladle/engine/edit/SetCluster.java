package dev.ladle.engine.edit;

import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import java.util.List;

/** Marks a step with a cluster schema, or with none if the name is empty. */
public record SetCluster(String step, String schema) implements Edit {
    @Override
    public String label() {
        return "Change clustering";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        return Steps.update(
                before,
                step,
                element -> element.text(StepNode.CLUSTER_TAG).equals(schema)
                        ? element
                        : element.having(StepNode.CLUSTER_TAG, List.of("remotesteps", "GUI"))
                                .withText(StepNode.CLUSTER_TAG, schema));
    }
}
