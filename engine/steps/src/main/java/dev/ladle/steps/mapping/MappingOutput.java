package dev.ladle.steps.mapping;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;

@Step(
        id = "MappingOutput",
        title = "Mapping output specification",
        folder = Folder.MAPPING,
        help = "Where rows leave a transformation that a Mapping step calls.")
public record MappingOutput() implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.passThrough();
    }
}
