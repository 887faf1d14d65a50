package dev.ladle.steps.mapping;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class MappingSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(SubTransformation.class, MappingInput.class, MappingOutput.class);
    }
}
