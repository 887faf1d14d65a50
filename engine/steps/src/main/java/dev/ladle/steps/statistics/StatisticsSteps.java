package dev.ladle.steps.statistics;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class StatisticsSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                AggregateRows.class,
                AnalyticQuery.class,
                GroupBy.class,
                MemoryGroupBy.class,
                ReservoirSampling.class,
                SampleRows.class,
                StepsMetrics.class,
                UnivariateStats.class);
    }
}
