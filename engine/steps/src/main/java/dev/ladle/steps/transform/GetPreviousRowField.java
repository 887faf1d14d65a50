package dev.ladle.steps.transform;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.statistics.AnalyticQuery;
import java.util.List;

@Step(
        id = "GetPreviousRowField",
        title = "Get previous row fields",
        folder = Folder.TRANSFORM,
        help = "Adds to each row values of the row before it; the first row gets nulls. Analytic query can do more.")
public record GetPreviousRowField(
        @Setting(tag = "fields/field", label = "Fields") List<Copied> fields) implements PassesValues {

    public record Copied(
            @Setting(tag = "in_stream_name", label = "Value of", kind = Kind.FIELD, required = true)
            String subject,

            @Setting(tag = "out_stream_name", label = "New field", kind = Kind.NEW_FIELD, required = true)
            String name) {}

    private AnalyticQuery asLags(Variables variables) {
        return new AnalyticQuery(
                List.of(),
                fields.stream()
                        .map(field -> new AnalyticQuery.Neighbour(
                                variables.expand(field.name()), field.subject(), AnalyticQuery.Direction.LAG, 1))
                        .toList());
    }

    @Override
    public Schema output(StepInputs inputs) {
        return asLags(inputs.variables()).output(inputs);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return asLags(context.variables()).open(context);
    }
}
