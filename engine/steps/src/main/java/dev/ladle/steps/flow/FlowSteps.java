package dev.ladle.steps.flow;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class FlowSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                Abort.class,
                Append.class,
                BlockUntilStepsFinish.class,
                BlockingStep.class,
                DetectEmptyStream.class,
                DetectLastRow.class,
                Dummy.class,
                FilterRows.class,
                MetadataInjection.class,
                SingleThreader.class,
                PrioritizeStreams.class,
                SwitchCase.class);
    }
}
