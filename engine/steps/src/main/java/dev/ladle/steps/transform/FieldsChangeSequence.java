package dev.ladle.steps.transform;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.KeyChanges;
import dev.ladle.engine.order.KeyEncoder;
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
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.stream.IntStream;

@Step(
        id = "FieldsChangeSequence",
        title = "Add value fields changing sequence",
        folder = Folder.TRANSFORM,
        help = "Numbers the rows, and starts again whenever some fields change.")
public record FieldsChangeSequence(
        @Setting(tag = "resultfieldName", label = "New field", kind = Kind.NEW_FIELD, required = true)
        String result,

        @Setting(tag = "start", label = "Start at", kind = Kind.VARIABLE_TEXT, initial = "1")
        String start,

        @Setting(tag = "increment", label = "Increment by", kind = Kind.VARIABLE_TEXT, initial = "1")
        String increment,

        @Setting(
                tag = "fields/field",
                label = "Start again when these change",
                help = "With none, when any field does.")
        List<Watched> fields)
        implements PassesValues {

    public record Watched(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD)
            String name) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), Conversions.of(inputs.variables()));
    }

    private Schema output(Schema input, Conversions conversions) {
        return input.plus(conversions.newField(result, ValueType.INTEGER).withSize(10, 0));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        long initial = context.wholeNumber("start", start, 1);
        long step = context.wholeNumber("increment", increment, 1);
        Conversions conversions = Conversions.of(context.variables());
        return Operator.inOrder((in, out) -> {
            Batch first = in.next();
            if (first == null) {
                return;
            }
            Schema input = first.schema();
            Schema output = output(input, conversions);
            int[] columns = fields.isEmpty()
                    ? IntStream.range(0, input.size()).toArray()
                    : input.require(fields.stream().map(Watched::name).toList());
            long number = initial;
            for (KeyChanges batch : KeyChanges.of(first, in, KeyEncoder.of(input, columns, conversions)::keyed)) {
                long[] numbers = new long[batch.rows().size()];
                int next = 0;
                for (int row = 0; row < numbers.length; row++) {
                    boolean changes = next < batch.starts().length && batch.starts()[next] == row;
                    next += changes ? 1 : 0;
                    number = changes ? initial : Math.addExact(number, step);
                    numbers[row] = number;
                }
                out.emit(batch.rows().plus(output, LongColumn.of(numbers)));
            }
        });
    }
}
