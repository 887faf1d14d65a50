package dev.ladle.steps.flow;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import java.util.List;

@Step(
        id = "PrioritizeStreams",
        title = "Prioritize streams",
        folder = Folder.FLOW,
        help = "Gives all rows of one step after another, in the order of a list. All need the same types of fields.")
public record PrioritizeStreams(
        @Setting(tag = "steps/step", label = "Steps, in order")
        List<Named> steps) implements StepSettings {

    public record Named(
            @Setting(tag = "name", label = "Step", kind = Kind.INFO_STEP, required = true)
            String name) {}

    @Override
    public Schema output(StepInputs inputs) {
        return steps.isEmpty() ? inputs.main() : inputs.from(steps.getFirst().name());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            if (in.isConnected()) {
                throw new LadleException(
                        "A step with a hop to this one is not in the list, so its rows would be lost.");
            }
            Append.inTurn(steps.stream().map(Named::name).toList(), in, out);
        });
    }
}
