package dev.ladle.steps.scripting;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.step.CompilesOnFields;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.flow.Targets;
import dev.ladle.steps.janino.JavaExpressions;
import dev.ladle.steps.script.JavaNames;
import dev.ladle.steps.script.RowFunction;
import java.util.List;

@Step(
        id = "JavaFilter",
        title = "Java filter",
        folder = Folder.FLOW,
        help =
                "Keeps the rows for which a Java expression is true, or sends them to one step and the others to another.")
public record JavaFilter(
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

        @Setting(
                tag = "condition",
                label = "Condition",
                kind = Kind.JAVA,
                initial = "true",
                required = true,
                help = "Variables are expanded before it is compiled.")
        String condition)
        implements StepSettings, CompilesOnFields {
    private static final Field OUTCOME = Field.of("", ValueType.BOOLEAN);

    @Override
    public Traits traits() {
        return JavaExpressions.traits(List.of(condition));
    }

    @Override
    public List<Finding> check() {
        return JavaNames.missingFrom(List.of(condition));
    }

    @Override
    public void compile(Schema input, Variables variables) {
        if (variables.unsetIn(condition).isEmpty() && check().isEmpty()) {
            JavaExpressions.compile(expanded(variables), input, ValueType.BOOLEAN);
        }
    }

    @Override
    public Operator open(StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        String code = expanded(context.variables());
        return JavaExpressions.operator(traits(), Targets.filtering(context, trueTarget, falseTarget, input -> {
            RowFunction test = JavaExpressions.compile(code, input, ValueType.BOOLEAN);
            return (rows, among, errors) ->
                    holding((LongColumn) test.evaluate(rows, OUTCOME, conversions, errors), among, errors);
        }));
    }

    private static Selection holding(LongColumn outcomes, Selection among, RowErrors errors) {
        for (int row = 0; row < outcomes.size(); row++) {
            if (outcomes.isNull(row)) {
                errors.add(row, "", "the condition is null, not true or false");
            }
        }
        return among.where(row -> outcomes.values()[row] != 0);
    }

    private String expanded(Variables variables) {
        if (variables.expandToParts(condition).stream()
                .anyMatch(part -> part.fromQuery() && !part.text().matches("-?[\\p{L}\\p{N} _.]*"))) {
            throw new LadleException("A value from the query would become Java code in the condition."
                    + " Put it in a field with Get variables, and name that field.");
        }
        return variables.expand(condition);
    }
}
