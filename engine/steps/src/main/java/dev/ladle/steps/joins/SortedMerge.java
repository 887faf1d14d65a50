package dev.ladle.steps.joins;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.GivesOrder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Schema;
import java.util.List;

@Step(
        id = "SortedMerge",
        title = "Sorted merge",
        folder = Folder.JOINS,
        help =
                "Merges sorted streams into one sorted stream. Each hop, and each copy of an earlier step, is a stream, and all need the same types of fields.")
public record SortedMerge(
        @Setting(tag = "fields/field", label = "Sorted by", help = "The order that each of the streams is already in.")
        List<Key> keys)
        implements PassesValues, GivesOrder {

    public record Key(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String name,

            @Setting(tag = "ascending", label = "Ascending", initial = "Y")
            boolean ascending) {}

    @Override
    public Schema output(StepInputs inputs) {
        return ordered(inputs.main());
    }

    @Override
    public List<String> sortedBy() {
        return keys.stream().map(Key::name).toList();
    }

    /** Rows that Sort rows has put in descending order merge in that order, whatever is set here. */
    Schema ordered(Schema input) {
        Schema output = input;
        for (Key key : keys) {
            int index = input.indexOf(key.name());
            if (index >= 0 && !key.ascending()) {
                Ordering was = input.field(index).ordering();
                output = output.with(
                        index,
                        input.field(index).withOrdering(new Ordering(true, was.ignoreCase(), was.collatorStrength())));
            }
        }
        return output;
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return keys.stream().allMatch(Key::ascending)
                ? List.of()
                : List.of(Finding.difference(
                        "A descending key counts. Kettle heeds it only for rows that come from Sort rows."));
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> new SortedMerging(this, context, out).run(in.streams()));
    }
}
