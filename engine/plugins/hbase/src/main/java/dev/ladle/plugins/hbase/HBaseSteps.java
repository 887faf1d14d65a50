package dev.ladle.plugins.hbase;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

/** The steps that read and write HBase's tables. */
public final class HBaseSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(HBaseInput.class, HBaseOutput.class);
    }
}
