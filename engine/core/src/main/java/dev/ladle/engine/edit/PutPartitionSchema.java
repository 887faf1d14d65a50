package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.util.function.UnaryOperator;

/**
 * Adds a partition schema or replaces one. If that changes its name, the steps that used it follow.
 *
 * @param replaced the name of the schema to replace; empty for a new one
 */
public record PutPartitionSchema(String replaced, PartitionSchema schema) implements Edit {

    @Override
    public String label() {
        return replaced.isEmpty() ? "Add partition schema" : "Edit partition schema";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        String name = schema.name();
        if (name.isBlank()) {
            throw new LadleException("A partition schema needs a name.");
        }
        if (!name.equalsIgnoreCase(replaced) && before.partitionSchema(name).isPresent()) {
            throw new LadleException("There is already a partition schema named '" + name + "'.");
        }
        schema.flaw().ifPresent(flaw -> {
            throw new LadleException(flaw);
        });
        if (replaced.isEmpty()) {
            Element added = schema.writtenTo(Element.of(PartitionSchema.TAG));
            return before.withRoot(before.root().update(PartitionSchema.PARENT, all -> all.plus(added)));
        }
        Element root = before.root()
                .updateAll(
                        PartitionSchema.PATH,
                        old -> old.text("name").equalsIgnoreCase(replaced) ? schema.writtenTo(old) : old);
        UnaryOperator<String> follow = used -> used.equalsIgnoreCase(replaced) ? name : used;
        return before.withRoot(
                root.updateAll("step", step -> Steps.replacing(step, "partitioning/schema_name", follow)));
    }
}
