package dev.ladle.engine.edit;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.Repairs;
import dev.ladle.engine.step.StepSettings;

/** Gives a step other settings. Only the tags whose value differs are rewritten. */
public record ChangeSettings(String step, StepSettings settings, Repairs repairs) implements Edit {
    public ChangeSettings(String step, StepSettings settings) {
        this(step, settings, Repairs.NONE);
    }

    @Override
    public String label() {
        return "Edit step";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        return Steps.update(before, step, element -> Binding.write(element, settings, repairs));
    }
}
