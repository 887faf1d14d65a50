package dev.ladle.steps.flow;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class FlowSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(Abort.class, Dummy.class, FilterRows.class, SwitchCase.class);
    }
}
