package dev.ladle.steps.flow;

import dev.ladle.engine.condition.Check;
import dev.ladle.engine.condition.Condition;
import dev.ladle.engine.condition.Conditions;
import dev.ladle.engine.condition.Constant;
import dev.ladle.engine.condition.Junction;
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
        id = "FilterRows",
        title = "Filter rows",
        folder = Folder.FLOW,
        help = "Keeps the rows for which a condition holds, or sends them to one step and the others to another.")
public record FilterRows(
        @Setting(
                tag = "send_true_to",
                label = "Send true rows to",
                kind = Kind.TARGET_STEP,
                help = "With no step named here or below, the true rows go along all hops.")
        String trueTarget,

        @Setting(
                tag = "send_false_to",
                label = "Send false rows to",
                kind = Kind.TARGET_STEP,
                help = "With no step named, the false rows are dropped.")
        String falseTarget,

        @Setting(tag = "compare/condition", label = "Condition", section = "Condition")
        Condition condition,

        @Setting(tag = "compare/key", label = "") List<OldComparison> oldComparisons)
        implements PassesValues {

    /** The form that files had before conditions: a row passes if any one of these holds. */
    public record OldComparison(
            @Setting(tag = "name", label = "", kind = Kind.FIELD)
            String field,

            @Setting(tag = "condition", label = "") Check function,

            @Setting(tag = "field", label = "", kind = Kind.FIELD)
            String otherField,

            @Setting(tag = "value", label = "") String value) {

        Condition condition() {
            return new Condition(
                    false, Junction.OR, field, function, otherField, Constant.of(ValueType.STRING, value), List.of());
        }
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        return Conditions.check(effectiveCondition());
    }

    @Override
    public Operator open(StepContext context) {
        Functions functions = Functions.of(context.variables());
        return Targets.filtering(
                context, trueTarget, falseTarget, input -> Conditions.bind(effectiveCondition(), input, functions));
    }

    private Condition effectiveCondition() {
        return condition.isEmpty()
                ? Condition.group(
                        oldComparisons.stream().map(OldComparison::condition).toList())
                : condition;
    }
}
