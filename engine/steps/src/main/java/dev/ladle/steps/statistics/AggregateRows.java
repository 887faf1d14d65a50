package dev.ladle.steps.statistics;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.List;

@Step(
        id = "AggregateRows",
        title = "Aggregate rows",
        folder = Folder.STATISTICS,
        help = "Gives one row that sums up all rows. Sums, averages and counts are Numbers. Group by can do more.")
public record AggregateRows(
        @Setting(tag = "fields/field", label = "Aggregates") List<Total> totals) implements StepSettings {

    public enum Type implements AnnotatedChoice {
        @Option(code = "FIRST", label = "First value that is not null", aliases = "NONE(=first value)")
        FIRST,
        @Option(code = "LAST", label = "Last value that is not null")
        LAST,
        @Option(code = "FIRST INCLUDING NULL", label = "First value")
        FIRST_INCL_NULL,
        @Option(code = "LAST INCLUDING NULL", label = "Last value")
        LAST_INCL_NULL,
        @Option(code = "SUM", label = "Sum")
        SUM,
        @Option(code = "AVERAGE", label = "Average")
        AVERAGE,
        @Option(code = "COUNT", label = "Number of values")
        COUNT_ALL,
        @Option(code = "MIN", label = "Minimum")
        MIN,
        @Option(code = "MAX", label = "Maximum")
        MAX
    }

    public record Total(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String subject,

            @Setting(tag = "rename", label = "New name", kind = Kind.NEW_FIELD)
            String name,

            @Setting(tag = "type", label = "Type", initial = "SUM")
            Type type) {}

    private Grouping grouping(Variables variables) {
        List<Aggregate> aggregates = totals.stream()
                .map(total -> new Aggregate(
                        total.name().isEmpty() ? total.subject() : total.name(),
                        total.subject(),
                        AggregateType.valueOf(total.type().name()),
                        ""))
                .toList();
        return new Grouping(Grouping.Form.IN_NUMBERS, List.of(), aggregates, false, variables);
    }

    @Override
    public Schema output(StepInputs inputs) {
        return grouping(inputs.variables()).output(inputs.main());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return totals.stream().anyMatch(total -> total.type() == Type.MIN || total.type() == Type.MAX)
                ? List.of(Finding.difference(
                        "The minimum is the smallest value and the maximum the largest. Kettle swaps them."))
                : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        return grouping(context.variables()).open(true, context);
    }
}
