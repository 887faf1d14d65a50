package dev.ladle.steps.scripting;

import dev.ladle.engine.convert.Conversions;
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
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.javascript.Program;
import dev.ladle.steps.javascript.ScriptDifferences;
import dev.ladle.steps.javascript.ScriptScope;
import dev.ladle.steps.script.RowFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

@Step(
        id = "ScriptValueMod",
        aliases = {"ScriptValue", "ScriptValuesMod"},
        title = "Modified JavaScript value",
        folder = Folder.SCRIPTING,
        help =
                "Runs JavaScript on each row. The row's fields are variables, and the variables that you list become fields.",
        inert = "optimizationLevel")
public record JavaScript(
        @Setting(tag = "jsScripts/jsScript", label = "Scripts", tab = "Script")
        List<Tab> tabs,

        @Setting(tag = "script", label = "Script of an older file", kind = Kind.JAVASCRIPT, appliesIf = "oldScript")
        String oldScript,

        @Setting(tag = "fields/field", label = "Fields", tab = "Fields")
        List<Variable> fields,

        @Setting(
                tag = "compatible",
                label = "Compatibility mode",
                absent = "Y",
                initial = "N",
                help = "Fields are objects with methods such as getString() and setValue(), as in Kettle 2.")
        boolean compatible)
        implements StepSettings {
    private static final Pattern COMPARES_VARIABLES = Pattern.compile(
            "\\b(switch|decode)\\s*\\(|\\w\\s?[!=]==?\\s*+(?!null|true|false|undefined)\\p{Alpha}\\w*+(?![.(])");

    public enum Role implements AnnotatedChoice {
        @Option(code = "0", label = "For each row")
        ROW,
        @Option(code = "1", label = "At the start")
        START,
        @Option(code = "2", label = "At the end")
        END,
        @Option(code = "-1", label = "When loaded")
        LOADED
    }

    public record Tab(
            @Setting(tag = "jsScript_type", label = "Runs") Role role,

            @Setting(tag = "jsScript_name", label = "Name", initial = "Script 1")
            String name,

            @Setting(tag = "jsScript_script", label = "Script", kind = Kind.JAVASCRIPT)
            String text) {
        ScriptScope.Code code() {
            return new ScriptScope.Code(name.isEmpty() ? "Script" : name, text);
        }
    }

    public record Variable(
            @Setting(tag = "name", label = "Variable", required = true)
            String name,

            @Setting(tag = "rename", label = "Rename to", kind = Kind.NEW_FIELD)
            String rename,

            @Setting(tag = "type", label = "Type", initial = "String")
            ValueType type,

            @Setting(tag = "length", label = "Length", absent = "-1")
            int length,

            @Setting(tag = "precision", label = "Precision", absent = "-1")
            int precision,

            @Setting(tag = "replace", label = "Replace", help = "Replaces the field that has either name.")
            boolean replaces) {
        Program.Outcome outcome() {
            return new Program.Outcome(name, rename.isEmpty() ? name : rename, type, length, precision, replaces);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return program().output(inputs.main(), Conversions.of(inputs.variables()));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public List<Finding> check() {
        List<String> texts = scripts().stream().map(Tab::text).toList();
        List<Finding> findings = new ArrayList<>(program().check());
        findings.addAll(ScriptDifferences.in(texts));
        if (texts.stream()
                .anyMatch(text -> RowFunction.mentions(text, "sendMail") && !text.contains("function sendMail"))) {
            findings.add(Finding.problem("Ladle has no function sendMail(). Use the Mail job entry."));
        }
        if (!compatible) {
            findings.addAll(ScriptDifferences.ofFieldsIn(texts));
        }
        if (!compatible
                && texts.stream()
                        .anyMatch(text -> COMPARES_VARIABLES.matcher(text).find())) {
            findings.add(Finding.difference("Fields are compared by value. In Kettle, two fields are never equal."));
        }
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        return program().open(context);
    }

    private List<Tab> scripts() {
        return oldScript.isEmpty() ? tabs : List.of(new Tab(Role.ROW, "", oldScript));
    }

    private Program program() {
        return new Program(
                last(Role.START),
                last(Role.ROW).orElse(new ScriptScope.Code("Script", "")),
                last(Role.END),
                scripts().stream().map(Tab::code).toList(),
                fields.stream()
                        .filter(field -> !field.name().isEmpty())
                        .map(Variable::outcome)
                        .toList(),
                compatible);
    }

    private Optional<ScriptScope.Code> last(Role role) {
        return scripts().reversed().stream()
                .filter(tab -> tab.role() == role)
                .findFirst()
                .map(Tab::code);
    }
}
