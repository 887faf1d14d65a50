package dev.ladle.analysis.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.output.TableOutput;
import java.util.function.UnaryOperator;

/**
 * Where a Mondrian server finds a step's rows.
 *
 * @param schema may be empty
 * @param column gives a field's column, and throws if it has none
 */
public record FactTable(String schema, String name, UnaryOperator<String> column) {
    /** The table that a Table output writes, or else the step's data service, or else a table named as the step. */
    public static FactTable of(Transformation flow, String step, Variables variables) {
        StepSettings settings =
                StepTypes.installed().read(flow.requireStep(step)).orElse(null);
        if (settings instanceof TableOutput output
                && !output.tableInField()
                && !output.table().isEmpty()) {
            return new FactTable(
                    variables.expand(output.schema()),
                    variables.expand(output.table()),
                    field -> columnOf(output, field));
        }
        return new FactTable(
                "", DataServices.onStep(flow, step).map(DataService::name).orElse(step), UnaryOperator.identity());
    }

    private static String columnOf(TableOutput output, String field) {
        if (!output.specifyFields()) {
            return field;
        }
        return output.mappings().stream()
                .filter(mapping -> mapping.field().equalsIgnoreCase(field))
                .map(mapping -> mapping.column().isEmpty() ? field : mapping.column())
                .findFirst()
                .orElseThrow(() -> new LadleException("The field '" + field
                        + "' is not written to the table, so the schema cannot name it. Take it out of the model."));
    }
}
