package dev.ladle.steps.flow;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.ValueType;
import java.util.List;

@Step(
        id = "SwitchCase",
        title = "Switch / case",
        folder = Folder.FLOW,
        help = "Sends each row to the step that is listed for the value of one of its fields.")
public record SwitchCase(
        @Setting(tag = "fieldname", label = "Field to switch on", kind = Kind.FIELD, required = true)
        String field,

        @Setting(
                tag = "use_contains",
                label = "Match a part of the text",
                help = "The first case whose value occurs anywhere in the field is taken.")
        boolean contains,

        @Setting(
                tag = "case_value_type",
                label = "Type",
                section = "Case values",
                initial = "String",
                help = "The field is converted to this type, and the values below are read as it.")
        ValueType type,

        @Setting(tag = "case_value_format", label = "Format", kind = Kind.MASK)
        String mask,

        @Setting(tag = "case_value_decimal", label = "Decimal symbol", kind = Kind.DECIMAL_SYMBOL)
        String decimal,

        @Setting(tag = "case_value_group", label = "Grouping symbol", kind = Kind.GROUPING_SYMBOL)
        String grouping,

        @Setting(
                tag = "default_target_step",
                label = "Send other rows to",
                section = "Targets",
                kind = Kind.TARGET_STEP,
                help = "With no step named, rows that match no case are dropped.")
        String defaultTarget,

        @Setting(tag = "cases/case", label = "Cases") List<Case> cases)
        implements PassesValues {

    public record Case(
            @Setting(tag = "value", label = "Value", help = "Empty for null. A value may be listed for several steps.")
            String value,

            @Setting(tag = "target_step", label = "Target step", kind = Kind.TARGET_STEP, required = true)
            String target) {}

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        return type == ValueType.BIG_NUMBER
                ? List.of(Finding.difference("BigNumbers match by their value, so 1.0 matches 1."))
                : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        if (field.isEmpty()) {
            throw new LadleException("No field to switch on is chosen.");
        }
        Functions functions = Functions.of(context.variables());
        return Operator.rowByRow(input -> {
            CaseRouter router = new CaseRouter(this, input, functions);
            cases.forEach(each -> Targets.requireHop(context, each.target()));
            return router;
        });
    }
}
