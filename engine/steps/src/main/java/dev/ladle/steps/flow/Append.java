package dev.ladle.steps.flow;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.List;

@Step(
        id = "Append",
        title = "Append streams",
        folder = Folder.FLOW,
        help = "Gives all rows of one step, and then all rows of another.")
public record Append(
        @Setting(tag = "head_name", label = "First", kind = Kind.INFO_STEP, required = true)
        String head,

        @Setting(tag = "tail_name", label = "Then", kind = Kind.INFO_STEP, required = true)
        String tail)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.from(head);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> inTurn(List.of(head, tail), in, out));
    }

    /** The first rows to come name the fields. */
    static void inTurn(List<String> steps, Input in, Output out) {
        Schema first = null;
        String firstStep = "";
        for (String step : steps) {
            for (Batch rows : in.from(step)) {
                if (first == null) {
                    first = rows.schema();
                    firstStep = step;
                }
                out.emit(rows.as(first.requireSameTypes(firstStep, rows.schema(), step)));
            }
        }
    }
}
