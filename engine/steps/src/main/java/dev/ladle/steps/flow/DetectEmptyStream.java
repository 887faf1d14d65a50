package dev.ladle.steps.flow;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.BatchBuilder;

@Step(
        id = "DetectEmptyStream",
        title = "Detect empty stream",
        folder = Folder.FLOW,
        help = "Gives one row of nulls if no row arrives, and nothing otherwise.")
public record DetectEmptyStream() implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            if (in.next() == null) {
                out.emit(new BatchBuilder(in.schema(), 0).build().take(new int[] {-1}));
            }
        });
    }
}
