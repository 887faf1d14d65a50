package dev.ladle.steps.scripting;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.CompilesOnFields;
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
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.janino.JavaExpressions;
import dev.ladle.steps.script.JavaNames;
import dev.ladle.steps.script.RowFunction;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "Janino",
        title = "User defined Java expression",
        folder = Folder.SCRIPTING,
        help = "Computes fields with Java expressions. Each can name the input's fields and those computed above it.")
public record JavaExpression(
        @Setting(tag = "formula", label = "Fields") List<Computed> fields) implements StepSettings, CompilesOnFields {
    public record Computed(
            @Setting(tag = "field_name", label = "New field", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(tag = "formula_string", label = "Java expression", kind = Kind.JAVA, required = true)
            String code,

            @Setting(tag = "value_type", label = "Type", initial = "String")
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
            return JavaExpressions.compile(code, fields, type);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return ComputedField.output(fields, inputs.main(), Conversions.of(inputs.variables()));
    }

    @Override
    public Traits traits() {
        return JavaExpressions.traits(fields.stream().map(Computed::code).toList());
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(
                JavaNames.missingFrom(fields.stream().map(Computed::code).toList()));
        findings.add(RegexEval.NAMES_THE_FIELD);
        return findings;
    }

    @Override
    public void compile(Schema input, Variables variables) {
        Conversions conversions = Conversions.of(variables);
        Schema output = ComputedField.output(fields, input, conversions);
        fields.stream()
                .filter(field -> JavaNames.missingFrom(List.of(field.code())).isEmpty())
                .forEach(field -> field.compileNamed(output, conversions));
    }

    @Override
    public Operator open(StepContext context) {
        return JavaExpressions.operator(
                traits(), ComputedField.operator(fields, Conversions.of(context.variables()), "UJE001"));
    }
}
