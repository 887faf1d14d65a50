package dev.ladle.engine.edit;

import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.Partitioning;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;

/** Removes a partition schema. The steps that used it are no longer partitioned. */
public record RemovePartitionSchema(String name) implements Edit {

    @Override
    public String label() {
        return "Delete partition schema";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        return before.withRoot(before.root()
                .without(PartitionSchema.PATH, schema -> schema.text("name").equalsIgnoreCase(name))
                .updateAll(
                        "step",
                        step -> new StepNode(step).partitioning().schema().equalsIgnoreCase(name)
                                ? SetPartitioning.written(step, Partitioning.NONE)
                                : step));
    }
}
