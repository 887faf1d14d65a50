package dev.ladle.analysis.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.Dialect;
import dev.ladle.engine.database.SqlNames;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.output.TableOutput;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Where a Mondrian server finds a step's rows. Mondrian quotes all names, so they are in the database's own case.
 *
 * @param dialect {@code STANDARD} if the database is not known
 * @param schema may be empty
 * @param column gives a field's column, and throws if it has none
 */
public record FactTable(Dialect dialect, String schema, String name, UnaryOperator<String> column) {
    /** The table that a Table output writes, or else the step's data service, or else a table named as the step. */
    public static FactTable of(Transformation flow, String step, Variables variables) {
        StepSettings settings =
                StepTypes.installed().read(flow.requireStep(step)).orElse(null);
        if (settings instanceof TableOutput output
                && !output.tableInField()
                && !output.table().isEmpty()) {
            FactTable table = new FactTable(
                    Dialect.STANDARD,
                    variables.expand(output.schema()),
                    variables.expand(output.table()),
                    field -> columnOf(output, field));
            return names(flow, output.connection(), variables).map(table::spelt).orElse(table);
        }
        return new FactTable(
                Dialect.STANDARD,
                "",
                DataServices.onStep(flow, step).map(DataService::name).orElse(step),
                UnaryOperator.identity());
    }

    private FactTable spelt(SqlNames names) {
        String chosen = names.schemaOrPreferred(schema);
        return new FactTable(
                names.dialect(),
                chosen.isEmpty() ? "" : names.stored(chosen),
                names.stored(name),
                field -> names.stored(column.apply(field)));
    }

    /** Empty if the connection's kind is not known here, as with a JNDI name that only the server has. */
    private static Optional<SqlNames> names(Transformation flow, String connection, Variables variables) {
        try {
            return Connections.of(flow, variables).find(connection).map(found -> SqlNames.of(found, variables));
        } catch (LadleException _) {
            return Optional.empty();
        }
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
