package dev.ladle.steps.flow;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class FlowSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                Append.class,
                BlockingStep.class,
                BlockUntilStepsFinish.class,
                DetectEmptyStream.class,
                DetectLastRow.class,
                Abort.class,
                Dummy.class,
                FilterRows.class,
                SwitchCase.class);
    }
}
