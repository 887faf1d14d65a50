package dev.ladle.steps.utility;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.step.Emitter;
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
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;

@Step(id = "CloneRow", title = "Clone row", folder = Folder.UTILITY, help = "Follows each row with copies of it.")
public record CloneRow(
        @Setting(tag = "nrcloneinfield", label = "Take the number of clones from a field")
        boolean fromField,

        @Setting(tag = "nrclones", label = "Clones", kind = Kind.VARIABLE_TEXT, initial = "1", appliesIf = "!fromField")
        String clones,

        @Setting(tag = "nrclonefield", label = "Field", kind = Kind.FIELD, appliesIf = "fromField", required = true)
        String countField,

        @Setting(tag = "addcloneflag", label = "Mark the clones", section = "New fields")
        boolean flagged,

        @Setting(
                tag = "cloneflagfield",
                label = "Flag field",
                kind = Kind.NEW_FIELD,
                appliesIf = "flagged",
                required = true)
        String flagField,

        @Setting(tag = "addclonenum", label = "Number the clones")
        boolean numbered,

        @Setting(
                tag = "clonenumfield",
                label = "Number field",
                kind = Kind.NEW_FIELD,
                appliesIf = "numbered",
                required = true)
        String numberField)
        implements PassesValues {

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), inputs.variables());
    }

    private Schema output(Schema input, Variables variables) {
        Schema output = flagged ? input.plus(Field.of(variables.expand(flagField), ValueType.BOOLEAN)) : input;
        return numbered
                ? output.plus(Conversions.of(variables).newField(variables.expand(numberField), ValueType.INTEGER))
                : output;
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    /** On a thread of its own, since one row may make more than fit in memory. */
    @Override
    public Operator open(StepContext context) {
        Functions functions = Functions.of(context.variables());
        return Operator.oneAtATime(input -> {
            Schema output = output(input, context.variables());
            Expression count = fromField
                    ? functions
                            .nulls()
                            .required(
                                    functions.casts().to(ValueType.INTEGER, Expression.column(input, countField)),
                                    "the number of clones is null")
                    : Expression.constant(ValueType.INTEGER, context.wholeNumber("number of clones", clones, 0));
            return (rows, out) -> {
                RowErrors errors = new RowErrors();
                long[] counts = ((LongColumn) count.evaluate(rows, errors)).values();
                errors.throwFirst(rows);
                emitClones(rows, counts, output, context.batchSize(), out);
            };
        });
    }

    private void emitClones(Batch rows, long[] counts, Schema output, int batchSize, Emitter out) {
        int row = 0;
        long clone = 0;
        while (row < rows.size()) {
            int[] owners = new int[batchSize];
            long[] flags = new long[batchSize];
            long[] numbers = new long[batchSize];
            int size = 0;
            for (; size < batchSize && row < rows.size(); size++) {
                owners[size] = row;
                flags[size] = Long.signum(clone);
                numbers[size] = clone;
                if (++clone > counts[row]) {
                    clone = 0;
                    row++;
                }
            }
            List<Column> added = new ArrayList<>();
            if (flagged) {
                added.add(new LongColumn(flags, null, size));
            }
            if (numbered) {
                added.add(new LongColumn(numbers, null, size));
            }
            out.emit(rows.take(owners, size).plus(output, added.toArray(Column[]::new)));
        }
    }
}
