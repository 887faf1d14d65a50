package dev.ladle.steps.transform;

import dev.ladle.engine.function.Functions;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;

/** A row-by-row step that is wholly described by its {@link FieldChanges}. */
public interface ChangingFields extends StepSettings {

    FieldChanges changes(Schema input, Functions functions);

    @Override
    default Schema output(StepInputs inputs) {
        return changes(inputs.main(), Functions.of(inputs.variables())).output();
    }

    @Override
    default Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    default Operator open(StepContext context) {
        Functions functions = Functions.of(context.variables());
        return Operator.mapping(input -> changes(input, functions));
    }
}
