package dev.ladle.jobs.steps;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

/** The steps that need the job runner. */
public final class JobRunningSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(JobExecutor.class);
    }
}
