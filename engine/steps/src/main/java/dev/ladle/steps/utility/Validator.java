package dev.ladle.steps.utility;

import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowError;
import dev.ladle.engine.value.RowErrors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

@Step(
        id = "Validator",
        title = "Data validator",
        folder = Folder.UTILITY,
        help =
                "Passes the rows that keep a list of rules. A row that breaks one goes down the error hop or, with no error hop, fails the step.")
public record Validator(
        @Setting(
                tag = "validate_all",
                label = "Report all broken rules",
                help = "The error hop gets a row for each. Otherwise only the first is reported.")
        boolean reportsAll,

        @Setting(tag = "concat_errors", label = "Join them in one row", appliesIf = "reportsAll")
        boolean joins,

        @Setting(tag = "concat_separator", label = "Separator", initial = "|", appliesIf = "joins")
        String separator,

        @Setting(tag = "validator_field", label = "Rules") List<ValidationRule> rules)
        implements PassesValues {

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        List<RuleChecks> checks =
                rules.stream().map(rule -> new RuleChecks(rule, context)).toList();
        Operator.RowByRow validating = input -> {
            List<RuleChecks.Bound> bound =
                    checks.stream().map(rule -> rule.bind(input)).toList();
            return (rows, out) -> out.emit(rows, rows, validate(rows, bound));
        };
        if (rules.stream().noneMatch(ValidationRule::sourcesValues)) {
            return validating;
        }
        return Operator.inOrder((in, out) -> {
            readAllowedValues(checks, in);
            ((Operator.InOrder) Operator.oneAtATime(validating)).run(in, out);
        });
    }

    /** Several rules may take their values from one step, which can be read only once. */
    private void readAllowedValues(List<RuleChecks> checks, Input in) {
        for (String step : References.infoSteps(this).stream().distinct().toList()) {
            for (Batch rows : in.from(step)) {
                checks.forEach(rule -> rule.allowFrom(step, rows));
            }
        }
    }

    private RowErrors validate(Batch rows, List<RuleChecks.Bound> checks) {
        RowErrors errors = new RowErrors().verbatim();
        Map<Integer, List<RowError>> broken = new HashMap<>();
        for (RuleChecks.Bound rule : checks) {
            rule.check(
                    rows,
                    errors,
                    error -> broken.computeIfAbsent(error.row(), _ -> new ArrayList<>())
                            .add(error));
        }
        broken.forEach((row, all) -> {
            // A value that cannot be read has its error already, and would count as a null here.
            if (!errors.has(row)) {
                reported(all).forEach(errors::addEvery);
            }
        });
        return errors;
    }

    private List<RowError> reported(List<RowError> all) {
        if (!reportsAll) {
            return List.of(all.getFirst());
        }
        return joins
                ? List.of(new RowError(
                        all.getFirst().row(),
                        joined(all, RowError::field),
                        joined(all, RowError::message),
                        joined(all, RowError::code),
                        all.size()))
                : all;
    }

    private String joined(List<RowError> all, Function<RowError, String> part) {
        return String.join(separator, all.stream().map(part).toList());
    }
}
