package dev.ladle.steps.joins;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class JoinsSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                JoinRows.class,
                MergeJoin.class,
                MergeRows.class,
                MultiwayMergeJoin.class,
                SortedMerge.class,
                XmlJoin.class);
    }
}
