package dev.ladle.steps.statistics;

import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsOrder;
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
import dev.ladle.steps.transform.SpillFolder;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "GroupBy",
        title = "Group by",
        folder = Folder.STATISTICS,
        help = "Works out sums, counts and other aggregates for each run of consecutive rows with equal group fields."
                + " Sort the rows first, or use Memory group by.",
        inert = {"prefix", "ignore_aggregate", "field_ignore"})
public record GroupBy(
        @Setting(tag = "group/field", label = "Group by", help = "With no field, all rows are one group.")
        List<GroupField> group,

        @Setting(tag = "fields/field", label = "Aggregates") List<Aggregate> aggregates,

        @Setting(
                tag = "all_rows",
                label = "Include all rows",
                section = "Options",
                help = "Adds its group's aggregates to each row, instead of giving one row a group.")
        boolean allRows,

        @Setting(tag = "add_linenr", label = "Number the rows of each group", appliesIf = "allRows")
        boolean numbersLines,

        @Setting(
                tag = "linenr_fieldname",
                label = "Line number field",
                kind = Kind.NEW_FIELD,
                appliesIf = "numbersLines")
        String lineNumberField,

        @Setting(tag = "give_back_row", label = "If no rows come in", initial = "N", appliesIf = "!allRows")
        WithoutRows withoutRows,

        @Setting(
                tag = "directory",
                label = "Temporary folder",
                kind = Kind.FOLDER,
                initial = "%%java.io.tmpdir%%",
                help = SpillFolder.HELP)
        String directory)
        implements StepSettings, NeedsOrder, Spreads {

    @Override
    public Schema output(StepInputs inputs) {
        return grouping(inputs.variables()).output(inputs.main());
    }

    @Override
    public List<Need> neededOrder() {
        return List.of(Need.grouped(group.stream().map(GroupField::name).toList()));
    }

    private Grouping grouping(Variables variables) {
        List<Aggregate> all = new ArrayList<>(aggregates);
        if (allRows && numbersLines && !lineNumberField.isEmpty()) {
            all.add(new Aggregate(lineNumberField, "", AggregateType.COUNT_ANY, ""));
        }
        Grouping.Form form = allRows ? Grouping.Form.ALL_ROWS : Grouping.Form.CONSECUTIVE;
        return new Grouping(form, group, all, all.size() > aggregates.size(), variables);
    }

    @Override
    public Spread spread(Schema input, Environment environment) {
        return allRows
                ? new Spread.Not("it includes all rows")
                : grouping(environment.variables()).spread(input, keys -> new Spread.Runs(keys, input));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return Aggregate.check(aggregates, allRows);
    }

    @Override
    public Operator open(StepContext context) {
        SpillFolder.use(directory, context);
        return grouping(context.variables()).open(!allRows && withoutRows.givesRow(aggregates), context);
    }
}
