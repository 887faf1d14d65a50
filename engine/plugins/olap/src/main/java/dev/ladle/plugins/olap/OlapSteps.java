package dev.ladle.plugins.olap;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

/** The step that asks an OLAP server. */
public final class OlapSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(OlapInput.class);
    }
}
