package dev.ladle.steps.flow;

import dev.ladle.engine.condition.Check;
import dev.ladle.engine.condition.Condition;
import dev.ladle.engine.condition.Conditions;
import dev.ladle.engine.condition.Constant;
import dev.ladle.engine.condition.Junction;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.stream.Stream;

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
        // Kettle keeps the name of a target that has been deleted, and takes it as none.
        List<String> targets = Stream.of(trueTarget, falseTarget)
                .filter(target -> context.transformation().step(target).isPresent())
                .toList();
        return Operator.rowByRow(input -> {
            targets.forEach(target -> Targets.requireHop(context, target));
            RowTest test = Conditions.bind(effectiveCondition(), input, functions);
            return (rows, out) -> filter(rows, test, !targets.isEmpty(), out);
        });
    }

    private void filter(Batch rows, RowTest test, boolean hasTargets, Emitter out) {
        RowErrors errors = new RowErrors();
        Selection passed = test.select(rows, errors);
        Selection sound = Selection.all(rows.size());
        if (!errors.isEmpty()) {
            sound = Selection.of(out.survivors(rows.size(), errors));
            passed = passed.where(sound::contains);
        }
        if (!hasTargets) {
            out.emit(passed.from(rows));
        }
        if (hasTargets && !trueTarget.isEmpty()) {
            out.emitTo(trueTarget, passed.from(rows));
        }
        if (hasTargets && !falseTarget.isEmpty()) {
            out.emitTo(falseTarget, sound.without(passed).from(rows));
        }
        if (!errors.isEmpty()) {
            out.reject(rows, errors);
        }
    }

    private Condition effectiveCondition() {
        return condition.isEmpty()
                ? Condition.group(
                        oldComparisons.stream().map(OldComparison::condition).toList())
                : condition;
    }
}
