package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import java.util.Arrays;
import java.util.List;

@Step(
        id = "SetValueConstant",
        title = "Set field value to a constant",
        folder = Folder.TRANSFORM,
        help = "Replaces the values of fields with constants, keeping their types.")
public record SetFieldToConstant(
        @Setting(tag = "usevar", label = "Expand variables in the values")
        boolean usesVariables,

        @Setting(tag = "fields/field", label = "Fields", required = true)
        List<Replacement> fields)
        implements PassesValues {

    public record Replacement(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String name,

            @Setting(tag = "value", label = "Value", help = "Empty for null.")
            String value,

            @Setting(
                    tag = "mask",
                    label = "Format",
                    kind = Kind.MASK,
                    help = "How to read the value. Empty for the field's own format.")
            String mask,

            @Setting(
                    tag = "set_empty_string",
                    label = "Set empty string",
                    help = "Gives the empty text instead of the value.")
            boolean emptyString) {}

    @Override
    public boolean changes(String field) {
        return fields.stream().map(Replacement::name).anyMatch(field::equalsIgnoreCase);
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.rowByRow(input -> {
            if (fields.isEmpty()) {
                throw new LadleException("No field to set is listed.");
            }
            int[] indexes = FieldLists.distinctPositions(
                    input, fields.stream().map(Replacement::name).toList(), "set");
            List<ConstantColumn> constants;
            try {
                constants = fields.stream()
                        .map(field -> read(field, input.field(field.name()), context))
                        .toList();
            } catch (LadleException bad) {
                return rejectAll(LadleException.describe(bad));
            }
            return (rows, out) -> {
                Column[] columns = new Column[input.size()];
                Arrays.setAll(columns, rows::stored);
                for (int i = 0; i < indexes.length; i++) {
                    columns[indexes[i]] = constants.get(i).column(rows.size());
                }
                out.emit(new Batch(input, rows.size(), columns).at(rows.position()));
            };
        });
    }

    private ConstantColumn read(Replacement replacement, Field field, StepContext context) {
        String value = usesVariables ? context.expand(replacement.value()) : replacement.value();
        String text = replacement.emptyString() ? "" : replacement.value().isEmpty() ? null : value;
        Field masked = replacement.mask().isEmpty() ? field : field.withMask(replacement.mask());
        return new ConstantColumn(
                field.type(), Conversions.of(context.variables()).parse(masked, text));
    }

    private static Operator.Kernel rejectAll(String reason) {
        return (rows, out) -> {
            RowErrors errors = new RowErrors().coded("SVC001");
            for (int row = 0; row < rows.size(); row++) {
                errors.add(row, "", reason);
            }
            out.reject(rows, errors);
        };
    }
}
