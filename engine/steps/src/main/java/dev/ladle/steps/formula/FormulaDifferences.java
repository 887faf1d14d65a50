package dev.ladle.steps.formula;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The differences from Kettle's formulas that a formula's text shows it can meet. */
public final class FormulaDifferences {
    private static final String FIELD = "\\[([^\\[\\]]*+)]";
    private static final Pattern ANY_FIELD = Pattern.compile(FIELD);
    private static final Pattern USED_AS_DATE = Pattern.compile(
            "(?i)\\b(?:YEAR|MONTH|DAY|HOUR|MINUTE|SECOND|WEEKDAY|DAYS|DATEDIF|DATEVALUE|MONTHEND|TEXT)\\s*\\(\\s*"
                    + FIELD);
    private static final Pattern CONDITION =
            Pattern.compile("(?i)\\b(?:IF|NOT|AND|OR|XOR)\\s*\\(\\s*" + FIELD + "\\s*[;)]");
    private static final Pattern OPERAND = Pattern.compile("[-+*/]\\s*+" + FIELD + "|" + FIELD + "(?=\\s*+[-+*/])");
    private static final Pattern MAKES_DATE = Pattern.compile(
            "(?i)\\s*(DATE|NOW|TODAY|YESTERDAY|DATEVALUE|DATETIMEVALUE|MONTHEND|PREVWEEKDAY|PARSEDATE)\\s*\\([^&]*");
    private static final Pattern MAKES_TIME = Pattern.compile("(?i)\\s*TIME\\s*\\(.*");
    private static final Pattern CORRECTED = Pattern.compile("(?i)\\b(SECOND|DAYS|ATAN2|COUNTA)\\s*\\(");

    private FormulaDifferences() {}

    public static List<Finding> in(String source, ValueType result) {
        String formula = source.replaceAll("(?<!\\[)\"[^\"]*+\"(?!])", "\"\"");
        List<Finding> findings = new ArrayList<>();
        ofFields(
                        CONDITION,
                        formula,
                        type -> type.isNumeric() || type == ValueType.STRING,
                        "As a condition, a number is true unless it is 0, and a text other than true or false is an error. In Kettle both are false.")
                .ifPresent(findings::add);
        ofFields(
                        OPERAND,
                        formula,
                        type -> type == ValueType.STRING,
                        "Computing with a text that is no number is an error. Kettle takes 0.")
                .ifPresent(findings::add);
        ofFields(
                        result.isTemporal() ? ANY_FIELD : USED_AS_DATE,
                        formula,
                        type -> type == ValueType.TIMESTAMP,
                        "A Timestamp field is a date. In Kettle it is null.")
                .ifPresent(findings::add);
        if (result == ValueType.STRING && MAKES_DATE.matcher(formula).matches()) {
            findings.add(Finding.difference("A computed date as a text reads 2020-01-02T00:00. Kettle spells it out."));
        }
        if (result.isTemporal() && MAKES_TIME.matcher(formula).matches()) {
            findings.add(Finding.difference(
                    "TIME as a Date lies on 1 January 1900. In Kettle it lies on the day of the run."));
        }
        CORRECTED
                .matcher(formula)
                .results()
                .forEach(call -> findings.add(Finding.difference(requireNonNull(call.group(1))
                                .toUpperCase(Locale.ROOT) + " is always right. In Kettle it can be wrong.")));
        return findings;
    }

    private static Optional<Finding> ofFields(Pattern use, String formula, Predicate<ValueType> type, String message) {
        List<String> names = use.matcher(formula)
                .results()
                .map(found ->
                        requireNonNull(found.group(found.start(1) >= 0 ? 1 : 2)).replace("\"", ""))
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(Finding.difference(message)
                        .onlyIf(input -> names.stream()
                                .anyMatch(name -> input.indexOf(name) >= 0
                                        && type.test(input.field(name).type()))));
    }
}
