package dev.ladle.dataservice.step;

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
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.List;

@Step(
        id = "SqlUnion",
        title = "SQL union",
        folder = Folder.FLOW,
        help =
                "Gives all rows of one step and then all of another, under the names of the first. The types must agree.")
public record SqlUnion(
        @Setting(tag = "first", label = "First step", kind = Kind.INFO_STEP, required = true)
        String first,

        @Setting(tag = "second", label = "Second step", kind = Kind.INFO_STEP, required = true)
        String second)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.from(first);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            Schema schema = in.from(first).schema();
            in.from(first).forEach(out::emit);
            for (Batch rows : in.from(second)) {
                if (!types(rows.schema()).equals(types(schema))) {
                    throw new LadleException("The rows from '" + first + "' have the types " + types(schema)
                            + ", but those from '" + second + "' have " + types(rows.schema()) + ".");
                }
                out.emit(rows.as(schema));
            }
        });
    }

    private static List<String> types(Schema schema) {
        return schema.fields().stream().map(field -> field.type().label()).toList();
    }
}
