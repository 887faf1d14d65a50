package dev.ladle.jobs.steps;

import java.util.List;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
/** The steps that need the job runner. */
public final class JobRunningSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(JobExecutor.class);
    }
}
