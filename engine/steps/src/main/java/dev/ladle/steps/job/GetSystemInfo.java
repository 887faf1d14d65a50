package dev.ladle.steps.job;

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
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Step(
        id = "SystemInfo",
        title = "Get system info",
        folder = Folder.INPUT,
        help =
                "Adds dates, arguments and facts about the run and the machine to every row. With no input, it puts out one row.")
public record GetSystemInfo(
        @Setting(tag = "fields/field", label = "Fields") List<Wanted> fields) implements PassesValues {

    public record Wanted(
            @Setting(tag = "name", label = "Field", kind = Kind.NEW_FIELD)
            String name,

            @Setting(tag = "type", label = "Information", initial = "system date (fixed)")
            SystemInfo info) {

        Field toField() {
            Field field = Field.of(name, info.type());
            return switch (info.type()) {
                case INTEGER -> field.withSize(10, 0).withMask("####0;-####0");
                default -> field;
            };
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(added());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        SystemFacts facts = new SystemFacts(context);
        List<@Nullable ConstantColumn> fixed = new ArrayList<>();
        fields.forEach(field -> fixed.add(field.info().varies() ? null : read(field.info(), facts)));
        return Operator.inOrder((in, out) -> {
            Schema output = (in.isConnected() ? in.schema() : Schema.EMPTY).plus(added());
            for (Batch rows : in.isConnected() ? in : List.of(new Batch(Schema.EMPTY, 1))) {
                Column[] columns = new Column[fields.size()];
                Arrays.setAll(
                        columns,
                        i -> Objects.requireNonNullElseGet(
                                        fixed.get(i), () -> read(fields.get(i).info(), facts))
                                .column(rows.size()));
                out.emit(rows.plus(output, columns));
            }
        });
    }

    private static ConstantColumn read(SystemInfo info, SystemFacts facts) {
        return new ConstantColumn(info.type(), info.read(facts));
    }

    private List<Field> added() {
        return fields.stream().map(Wanted::toField).toList();
    }
}
