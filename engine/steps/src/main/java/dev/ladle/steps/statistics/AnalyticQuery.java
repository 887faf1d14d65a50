package dev.ladle.steps.statistics;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.KeyChanges;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsOrder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;

@Step(
        id = "AnalyticQuery",
        title = "Analytic query",
        folder = Folder.STATISTICS,
        help =
                "Adds to each row values from the rows before or after it in its group, as SQL's LAG and LEAD do. Where there is no such row, the value is null.")
public record AnalyticQuery(
        @Setting(
                tag = "group/field",
                label = "Group by",
                help = "A group is a run of consecutive rows with equal keys. With no keys, all rows are one group.")
        List<Key> group,

        @Setting(tag = "fields/field", label = "Values to add")
        List<Neighbour> neighbours)
        implements PassesValues, NeedsOrder {

    public record Key(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String name) {}

    public enum Direction implements AnnotatedChoice {
        @Option(code = "LEAD", label = "Lead: a later row")
        LEAD,
        @Option(code = "LAG", label = "Lag: an earlier row")
        LAG
    }

    public record Neighbour(
            @Setting(tag = "aggregate", label = "New field", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(tag = "subject", label = "Value of", kind = Kind.FIELD, required = true)
            String subject,

            @Setting(tag = "type", label = "From") Direction direction,

            @Setting(tag = "valuefield", label = "Rows away", initial = "1")
            int distance) {

        /** Negative for an earlier row. */
        long offset() {
            return direction == Direction.LAG ? -(long) distance : distance;
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return widened(inputs.main());
    }

    private Schema widened(Schema input) {
        return input.plus(neighbours.stream()
                .map(added -> input.indexOf(added.subject()) < 0
                        ? Field.of(added.name(), ValueType.STRING)
                        : input.field(added.subject()).named(added.name()))
                .toList());
    }

    @Override
    public List<Need> neededOrder() {
        return List.of(Need.grouped(keyNames()));
    }

    private List<String> keyNames() {
        return group.stream().map(Key::name).toList();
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
                Schema input = first.schema();
                KeyEncoder keys = KeyEncoder.of(input, input.require(keyNames()), Conversions.of(context.variables()));
                new NeighbourValues(neighbours, input, widened(input), context.memory(), out)
                        .run(KeyChanges.of(first, in, keys::keyed));
            }
        });
    }
}
