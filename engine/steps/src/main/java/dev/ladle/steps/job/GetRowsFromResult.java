package dev.ladle.steps.job;

import dev.ladle.engine.step.CallersRows;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.IdleSteps;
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
        id = "RowsFromResult",
        title = "Get rows from result",
        folder = Folder.JOB,
        help =
                "Puts out the rows that an earlier job entry, or the executor that runs this transformation, handed over.")
public record GetRowsFromResult(
        @Setting(tag = "fields/field", label = "Fields", help = "For the designer. The rows bring their own fields.")
        List<ResultField> fields)
        implements StepSettings, CallersRows {

    @Override
    public Schema output(StepInputs inputs) {
        return new Schema(ResultField.toFields(fields));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        if (!context.caller().isFlow()) {
            IdleSteps.add(context);
        }
        return Operator.inOrder((in, out) -> context.caller().previous().rows().forEach(out::emit));
    }
}
