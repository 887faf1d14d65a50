package dev.ladle.steps.mapping;

import dev.ladle.engine.step.CallersRows;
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
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

@Step(
        id = "MappingInput",
        title = "Mapping input specification",
        folder = Folder.MAPPING,
        help = "Where rows enter a transformation that a Mapping step calls, and the fields that it needs of them.")
public record MappingInput(
        @Setting(tag = "fields/field", label = "Required fields")
        List<Required> fields,

        @Setting(tag = "fields/select_unspecified", label = "Put these first, and the other fields after them by name")
        boolean reorder)
        implements StepSettings, CallersRows {

    public record Required(
            @Setting(tag = "name", label = "Name", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(tag = "type", label = "Type", initial = "String")
            ValueType type,

            @Setting(tag = "length", label = "Length", kind = Kind.LENGTH, absent = "-1")
            int length,

            @Setting(tag = "precision", label = "Precision", kind = Kind.PRECISION, absent = "-1")
            int precision) {}

    @Override
    public Schema output(StepInputs inputs) {
        return Schema.EMPTY.plus(fields.stream()
                .map(field -> Field.of(field.name(), field.type() == ValueType.NONE ? ValueType.STRING : field.type())
                        .withSize(field.length(), field.precision()))
                .toList());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    /** With no caller there are no rows; a Mapping step runs its own operator in this one's place. */
    @Override
    public Operator open(StepContext context) {
        return Operator.passThrough();
    }

    /** The caller's rows, under the names that they have here, with their fields in the order that they enter. */
    Batch arrange(Batch rows, Schema renamed) {
        int[] order = order(renamed);
        return rows.select(renamed.select(order), order);
    }

    private int[] order(Schema given) {
        int[] required = given.require(fields.stream().map(Required::name).toList());
        IntStream all = IntStream.range(0, given.size());
        if (!reorder) {
            return all.toArray();
        }
        IntStream byName = all.boxed()
                .sorted(Comparator.comparing(index -> given.field(index).name()))
                .mapToInt(Integer::intValue);
        return IntStream.concat(Arrays.stream(required), byName).distinct().toArray();
    }
}
