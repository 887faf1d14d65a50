package dev.ladle.steps.flow;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;

@Step(
        id = "DetectLastRow",
        title = "Identify last row in a stream",
        folder = Folder.FLOW,
        help = "Adds a field that is true in the last row only.")
public record DetectLastRow(
        @Setting(
                tag = "resultfieldname",
                label = "New field",
                kind = Kind.NEW_FIELD,
                initial = "result",
                required = true)
        String field)
        implements PassesValues {

    @Override
    public Schema output(StepInputs inputs) {
        return flagged(inputs.main(), inputs.variables());
    }

    private Schema flagged(Schema input, Variables variables) {
        return input.plus(Field.of(variables.expand(field), ValueType.BOOLEAN));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            Schema output = flagged(in.schema(), context.variables());
            for (Batch rows = in.next(), next; rows != null; rows = next) {
                next = in.next();
                long[] flags = new long[rows.size()];
                flags[flags.length - 1] = next == null ? 1 : 0;
                out.emit(rows.plus(output, LongColumn.of(flags)));
            }
        });
    }
}
