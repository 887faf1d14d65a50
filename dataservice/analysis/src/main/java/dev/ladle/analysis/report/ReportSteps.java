package dev.ladle.analysis.report;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

/** Lists Report output, which cannot be among the built-in steps because it stands on the query engine. */
public final class ReportSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(ReportOutput.class);
    }
}
