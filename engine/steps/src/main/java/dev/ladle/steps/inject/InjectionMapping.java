package dev.ladle.steps.inject;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

/** Where one setting of a template gets its value. */
public record InjectionMapping(
        @Setting(tag = "target_step_name", label = "Template step", required = true)
        String target,

        @Setting(
                tag = "target_attribute_key",
                label = "Setting",
                required = true,
                help = "Kettle's key for it, or the path of its tag.")
        String key,

        @Setting(tag = "target_detail", label = "") boolean inTable,

        @Setting(tag = "source_step", label = "From step", kind = Kind.INFO_STEP, help = "Empty for a constant.")
        String source,

        @Setting(tag = "source_field", label = "Field or constant")
        String value) {

    public boolean isConstant() {
        return source.isEmpty();
    }

    /** Spoon saves such a mapping when a constant has been erased. */
    public boolean isBlank() {
        return source.isEmpty() && value.isEmpty();
    }

    String title() {
        return key + " of '" + target + "'";
    }
}
