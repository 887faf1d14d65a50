package dev.ladle.engine.edit;

import dev.ladle.engine.document.Transformation;

/** Sets a step's description. */
public record DescribeStep(String step, String description) implements Edit {

    @Override
    public String label() {
        return "Change description";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        return Steps.update(before, step, element -> Steps.withLeadingTag(element, "description", description));
    }
}
