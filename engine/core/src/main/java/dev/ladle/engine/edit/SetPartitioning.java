package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Partitioning;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;

/** Sets how the rows that reach a step are divided among partitions. */
public record SetPartitioning(String step, Partitioning partitioning) implements Edit {

    @Override
    public String label() {
        return "Change partitioning";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        if (!partitioning.isNone() && partitioning.schema().isEmpty()) {
            throw new LadleException("Choose a partition schema.");
        }
        if (partitioning.isRemainder() && partitioning.field().isEmpty()) {
            throw new LadleException("Choose the field that decides the partition.");
        }
        return before.requireStep(step).partitioning().isSameAs(partitioning)
                ? before
                : Steps.update(before, step, element -> written(element, partitioning));
    }

    static Element written(Element step, Partitioning partitioning) {
        return step.having("partitioning", StepNode.TRAILING_TAGS).update("partitioning", tags -> {
            Element named =
                    tags.withText("method", partitioning.method()).withText("schema_name", partitioning.schema());
            return partitioning.isRemainder()
                    ? named.withText("field_name", partitioning.field())
                    : named.without("field_name", _ -> true);
        });
    }
}
