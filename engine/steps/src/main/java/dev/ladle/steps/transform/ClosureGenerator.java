package dev.ladle.steps.transform;

import dev.ladle.engine.convert.Conversions;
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
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;

@Step(
        id = "ClosureGenerator",
        title = "Closure generator",
        folder = Folder.TRANSFORM,
        help =
                "Turns rows of parent and child into a closure table: for each child, a row with itself and one with each of its ancestors, and the distance between them. If a child has several rows, its last counts.")
public record ClosureGenerator(
        @Setting(
                tag = "parent_id_field",
                label = "Parent field",
                kind = Kind.FIELD,
                required = true,
                help = "A row with no parent is a root.")
        String parentField,

        @Setting(tag = "child_id_field", label = "Child field", kind = Kind.FIELD, required = true)
        String childField,

        @Setting(
                tag = "distance_field",
                label = "Distance field",
                kind = Kind.NEW_FIELD,
                initial = "distance",
                required = true)
        String distanceField,

        @Setting(tag = "is_root_zero", label = "A parent of 0 means none", help = "For ids that are Integers.")
        boolean rootIsZero)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        Schema input = inputs.main();
        return input.indexOf(parentField) < 0 || input.indexOf(childField) < 0
                ? Schema.EMPTY
                : closure(input, Conversions.of(inputs.variables()));
    }

    /** A child is its own first ancestor, so both have the child's type. */
    Schema closure(Schema input, Conversions conversions) {
        Field parent = input.field(parentField);
        Field child = input.field(childField);
        return Schema.EMPTY.plus(List.of(
                (parent.type() == child.type() ? parent : child.named(parent.name())).withOrdering(Ordering.NATURAL),
                child.withOrdering(Ordering.NATURAL),
                conversions.newField(distanceField, ValueType.INTEGER).withSize(10, 0)));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            Batch first = in.next();
            if (first != null) {
                new Ancestry(this, first.schema(), context).run(first, in, out);
            }
        });
    }
}
