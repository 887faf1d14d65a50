package dev.ladle.steps.scripting;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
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
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.formula.FormulaDifferences;
import dev.ladle.steps.formula.FormulaParser;
import dev.ladle.steps.script.RowFunction;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "Formula",
        title = "Formula",
        folder = Folder.SCRIPTING,
        help = "Computes fields with spreadsheet formulas, such as IF([qty] > 9; [price] * 0.9; [price]).")
public record Formula(
        @Setting(tag = "formula", label = "Fields") List<Computed> fields) implements StepSettings, Spreads {
    public record Computed(
            @Setting(tag = "field_name", label = "New field", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(tag = "formula_string", label = "Formula", kind = Kind.FORMULA, required = true)
            String formula,

            @Setting(tag = "value_type", label = "Type", initial = "Number")
            ValueType type,

            @Setting(tag = "value_length", label = "Length", absent = "-1")
            int length,

            @Setting(tag = "value_precision", label = "Precision", absent = "-1")
            int precision,

            @Setting(tag = "replace_field", label = "Replace field", kind = Kind.ANY_FIELD)
            String replaced)
            implements ComputedField {
        @Override
        public RowFunction compile(Schema fields, Conversions conversions) {
            return FormulaParser.compile(
                    formula,
                    fields,
                    replaced.isEmpty() ? type : fields.field(replaced).type(),
                    conversions);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return ComputedField.output(fields, inputs.main(), Conversions.of(inputs.variables()));
    }

    @Override
    public Spread spread(Schema input, Environment environment) {
        return fields.stream().anyMatch(field -> field.formula().matches("(?is).*\\b(NOW|TODAY|YESTERDAY)\\s*\\(.*"))
                ? new Spread.Not("it reads the clock, so a retried task would give other values")
                : new Spread.Rows();
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>();
        fields.forEach(field -> findings.addAll(FormulaDifferences.in(field.formula(), field.type())));
        findings.add(Finding.difference("A bad row goes down the error hop. In Kettle the run fails.")
                .onlyWithErrorHop());
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        return ComputedField.operator(fields, Conversions.of(context.variables()), "FOR001");
    }
}
