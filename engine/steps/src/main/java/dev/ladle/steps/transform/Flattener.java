package dev.ladle.steps.transform;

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
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Schema;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

@Step(
        id = "Flattener",
        aliases = "Flatterner",
        title = "Row flattener",
        folder = Folder.TRANSFORM,
        help = "Makes one row of every few, with a field's values side by side. The other fields are the last row's.")
public record Flattener(
        @Setting(tag = "field_name", label = "Field to flatten", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "fields/field", label = "New fields", required = true)
        List<Target> targets)
        implements StepSettings {

    public record Target(
            @Setting(tag = "name", label = "Name", kind = Kind.NEW_FIELD, required = true)
            String name) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main());
    }

    private Schema output(Schema input) {
        return input.select(others(input))
                .plus(targets.stream()
                        .map(target -> input.field(field).named(target.name()))
                        .toList());
    }

    private int[] others(Schema input) {
        int flattened = input.require(field);
        return IntStream.range(0, input.size())
                .filter(index -> index != flattened)
                .toArray();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        if (targets.isEmpty()) {
            throw new LadleException("No new field is named.");
        }
        return Operator.inOrder((in, out) -> {
            Batch rest = null;
            for (Batch rows : in) {
                Batch all = rest == null || rest.size() == 0 ? rows : Batch.concat(List.of(rest, rows));
                int whole = all.size() - all.size() % targets.size();
                out.emit(flatten(all.slice(0, whole)));
                rest = all.slice(whole, all.size());
            }
            if (rest != null) {
                out.emit(flatten(rest));
            }
        });
    }

    private Batch flatten(Batch rows) {
        Schema input = rows.schema();
        int width = targets.size();
        int[] picked = new int[Math.ceilDiv(rows.size(), width)];
        Column[] added = new Column[width];
        for (int i = 0; i < width; i++) {
            int offset = i;
            Arrays.setAll(picked, group -> group * width + offset < rows.size() ? group * width + offset : -1);
            added[i] = rows.stored(input.require(field)).take(picked, picked.length);
        }
        Arrays.setAll(picked, group -> Math.min(rows.size(), (group + 1) * width) - 1);
        return rows.select(input.select(others(input)), others(input))
                .take(picked)
                .plus(output(input), added);
    }
}
