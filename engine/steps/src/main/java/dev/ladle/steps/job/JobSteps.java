package dev.ladle.steps.job;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class JobSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                GetVariables.class,
                SetVariables.class,
                GetSystemInfo.class,
                CopyRowsToResult.class,
                GetRowsFromResult.class,
                SetFilesInResult.class,
                GetFilesFromResult.class,
                TransformationExecutor.class);
    }
}
