package dev.ladle.steps.job;

import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;

@Step(
        id = "RowsToResult",
        title = "Copy rows to result",
        folder = Folder.JOB,
        help = "Hands its rows to the next job entry, or back to the executor that runs this transformation.")
public record CopyRowsToResult() implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.CALLS);
    }

    @Override
    public Operator open(StepContext context) {
        ResultRows.Builder result = context.resultRows();
        return Operator.inOrder((in, out) -> {
            for (Batch rows : in) {
                result.add(rows);
                out.emit(rows);
            }
        });
    }
}
