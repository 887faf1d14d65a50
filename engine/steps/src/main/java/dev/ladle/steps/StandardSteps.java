package dev.ladle.steps;

import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.steps.flow.FlowSteps;
import dev.ladle.steps.input.InputSteps;
import dev.ladle.steps.job.JobSteps;
import dev.ladle.steps.joins.JoinsSteps;
import dev.ladle.steps.lookup.LookupSteps;
import dev.ladle.steps.mapping.MappingSteps;
import dev.ladle.steps.output.OutputSteps;
import dev.ladle.steps.scripting.ScriptingSteps;
import dev.ladle.steps.statistics.StatisticsSteps;
import dev.ladle.steps.transform.TransformSteps;
import dev.ladle.steps.utility.UtilitySteps;
import java.util.ArrayList;
import java.util.List;

/** The steps of every folder as one library, in which a step is found by its name without a look at the others. */
public final class StandardSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        List<Class<? extends StepSettings>> steps = new ArrayList<>();
        for (StepLibrary folder : List.of(
                new InputSteps(),
                new OutputSteps(),
                new TransformSteps(),
                new UtilitySteps(),
                new FlowSteps(),
                new LookupSteps(),
                new JoinsSteps(),
                new StatisticsSteps(),
                new JobSteps(),
                new ScriptingSteps(),
                new MappingSteps())) {
            steps.addAll(folder.steps());
        }
        return steps;
    }

    @Override
    public List<Proposer> proposers() {
        return new InputSteps().proposers();
    }
}
