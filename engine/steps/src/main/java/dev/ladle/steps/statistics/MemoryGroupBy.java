package dev.ladle.steps.statistics;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.Spreads;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

@Step(
        id = "MemoryGroupBy",
        title = "Memory group by",
        folder = Folder.STATISTICS,
        help =
                "Works out sums, counts and other aggregates for each group of rows, which need not be sorted. Groups come"
                        + " out in the order of their first rows. Groups that do not fit in memory are kept on disk.")
public record MemoryGroupBy(
        @Setting(tag = "group/field", label = "Group by", help = "With no field, all rows are one group.")
        List<GroupField> group,

        @Setting(tag = "fields/field", label = "Aggregates") List<Aggregate> aggregates,

        @Setting(tag = "give_back_row", label = "If no rows come in", initial = "N")
        WithoutRows withoutRows)
        implements StepSettings, Spreads {
    /** The switch by which reports and pivots get sums without the rounding noise that Kettle's have. */
    public static final String DECIMAL_SUMS = "LADLE_AGGREGATION_DECIMAL_SUMS";

    @Override
    public Schema output(StepInputs inputs) {
        return grouping(inputs.variables()).output(inputs.main());
    }

    private Grouping grouping(Variables variables) {
        return new Grouping(Grouping.Form.HASHED, group, aggregates, false, variables);
    }

    @Override
    public Spread spread(Schema input, Environment environment) {
        return grouping(environment.variables())
                .spread(input, keys -> new Spread.Keyed(keys, used(keys), this::keepingFirst));
    }

    private List<String> used(List<String> keys) {
        return Stream.concat(keys.stream(), aggregates.stream().map(Aggregate::subject))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private MemoryGroupBy keepingFirst(String field) {
        List<Aggregate> more = new ArrayList<>(aggregates);
        more.add(new Aggregate(field, field, AggregateType.FIRST, ""));
        return new MemoryGroupBy(group, more, withoutRows);
    }

    @Override
    public Traits traits() {
        return group.isEmpty() ? Traits.IN_ORDER : Traits.BY_KEY;
    }

    @Override
    public List<Finding> check() {
        return Aggregate.check(aggregates, false);
    }

    @Override
    public Operator open(StepContext context) {
        return grouping(context.variables()).open(withoutRows.givesRow(aggregates), context);
    }
}
