package dev.ladle.steps.input;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.mapping.MappingInput;
import java.util.List;

@Step(
        id = "Injector",
        title = "Injector",
        folder = Folder.INPUT,
        help =
                "Where a caller's rows enter, such as those of a Single threader or a metadata injection. By itself it gives none.")
public record Injector(
        @Setting(
                tag = "fields/field",
                label = "Expected fields",
                help = "For the dialogs of later steps. The rows keep the fields that they really have.")
        List<MappingInput.Required> fields)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().size() > 0 ? inputs.main() : new MappingInput(fields, false).output(inputs);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.passThrough();
    }
}
