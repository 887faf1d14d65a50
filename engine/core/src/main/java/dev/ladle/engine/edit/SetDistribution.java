package dev.ladle.engine.edit;

import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.Transformation;

/** Sets how a step shares out its rows. */
public record SetDistribution(String step, Distribution distribution) implements Edit {

    @Override
    public String label() {
        return "Change data movement";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        if (before.requireStep(step).distribution() == distribution) {
            return before;
        }
        String custom = distribution == Distribution.LOAD_BALANCE ? Distribution.LOAD_BALANCE_CODE : "";
        return Steps.update(
                before,
                step,
                element -> Steps.withLeadingTag(
                        Steps.withLeadingTag(element, "distribute", distribution == Distribution.COPY ? "N" : "Y"),
                        "custom_distribution",
                        custom));
    }
}
