package dev.ladle.steps.flow;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;

@Step(
        id = "Dummy",
        title = "Dummy (do nothing)",
        folder = Folder.FLOW,
        help = "Passes its rows on unchanged. Use it to merge streams, or as the end of rows that are not wanted.")
public record Dummy() implements PassesValues {

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.passThrough();
    }
}
