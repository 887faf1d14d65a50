package dev.ladle.steps.job;

import dev.ladle.engine.convert.ConversionFindings;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.Finding;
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
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "GetVariable",
        title = "Get variables",
        folder = Folder.JOB,
        help = "Adds the values of variables to every row. With no input, it puts out one row.")
public record GetVariables(
        @Setting(tag = "fields/field", label = "Fields") List<VariableField> fields) implements PassesValues {

    public record VariableField(
            @Setting(tag = "", label = "Field") FieldDefinition definition,

            @Setting(
                    tag = "variable",
                    label = "Variable",
                    leads = true,
                    kind = Kind.VARIABLE_TEXT,
                    help = "Text with variables, such as ${HOME}.")
            String text) {}

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(added(inputs.variables()));
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        return ConversionFindings.ofTargets(fields.stream()
                .map(field -> field.definition().toField().type())
                .toList());
    }

    @Override
    public Operator open(StepContext context) {
        Variables variables = context.variables();
        for (VariableField field : fields) {
            FieldTemplates.of(context).note(variables.expand(field.text()), variables.expandToParts(field.text()));
        }
        boolean hasInput = context.transformation().hops().stream()
                .anyMatch(hop -> hop.enabled() && hop.to().equalsIgnoreCase(context.name()));
        return hasInput
                ? Operator.rowByRow(input -> bind(input, variables))
                : Operator.inOrder((in, out) -> bind(Schema.EMPTY, variables).apply(new Batch(Schema.EMPTY, 1), out));
    }

    private Operator.Kernel bind(Schema input, Variables variables) {
        Conversions conversions = Conversions.of(variables);
        List<Field> added = added(variables);
        List<ConstantColumn> constants = new ArrayList<>();
        for (int i = 0; i < added.size(); i++) {
            String text = fields.get(i).text();
            constants.add(new ConstantColumn(
                    added.get(i).type(),
                    conversions.parse(added.get(i), text.isEmpty() ? null : variables.expand(text))));
        }
        Schema output = input.plus(added);
        return (rows, out) -> out.emit(rows.plus(output, ConstantColumn.columns(constants, rows.size())));
    }

    /** As in Kettle, a field with no length gets that of the step's longest value. */
    private List<Field> added(Variables variables) {
        int longest = fields.stream()
                .filter(row -> !row.text().isEmpty())
                .mapToInt(row -> variables.expand(row.text()).length())
                .max()
                .orElse(-1);
        List<Field> added = new ArrayList<>();
        for (VariableField row : fields) {
            Field field = row.definition().toField();
            added.add(field.withSize(field.length() < 0 ? longest : field.length(), field.precision()));
        }
        return added;
    }
}
