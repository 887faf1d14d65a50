package dev.ladle.steps.flow;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;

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
        return Operator.inOrder((in, out) -> {
            Schema first = null;
            for (Batch rows : in.from(head)) {
                first = rows.schema();
                out.emit(rows);
            }
            for (Batch rows : in.from(tail)) {
                out.emit(first == null ? rows : rows.as(first.requireSameTypes(head, rows.schema(), tail)));
            }
        });
    }
}
