package dev.ladle.steps.input;

import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class InputSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                XmlInputStream.class,
                XmlInput.class,
                RandomValue.class,
                CsvInput.class,
                DataGrid.class,
                GenerateRows.class,
                JsonInput.class,
                MongoDbInput.class,
                TableInput.class,
                YamlInput.class);
    }

    @Override
    public List<Proposer> proposers() {
        return List.of(new CsvProposer(), new JsonProposer());
    }
}
