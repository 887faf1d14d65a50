package dev.ladle.jobs.conditions;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.util.regex.PatternSyntaxException;

public enum TextComparison implements AnnotatedChoice {
    @Option(code = "equal", label = "Is")
    EQUAL,
    @Option(code = "different", label = "Is not")
    DIFFERENT,
    @Option(code = "contains", label = "Contains")
    CONTAINS,
    @Option(code = "notcontains", label = "Does not contain")
    LACKS,
    @Option(code = "startswith", label = "Starts with")
    STARTS,
    @Option(code = "notstatwith", label = "Does not start with")
    STARTS_OTHERWISE,
    @Option(code = "endswith", label = "Ends with")
    ENDS,
    @Option(code = "notendwith", label = "Does not end with")
    ENDS_OTHERWISE,
    @Option(code = "regexp", label = "Matches the regular expression")
    MATCHES,
    @Option(code = "inlist", label = "Is in the list")
    IN_LIST,
    @Option(code = "notinlist", label = "Is not in the list")
    NOT_IN_LIST;

    boolean holds(String actual, String operand) {
        return switch (this) {
            case EQUAL -> actual.equals(operand);
            case DIFFERENT -> !actual.equals(operand);
            case CONTAINS -> actual.contains(operand);
            case LACKS -> !actual.contains(operand);
            case STARTS -> actual.startsWith(operand);
            case STARTS_OTHERWISE -> !actual.startsWith(operand);
            case ENDS -> actual.endsWith(operand);
            case ENDS_OTHERWISE -> !actual.endsWith(operand);
            case MATCHES -> matches(actual, operand);
            case IN_LIST -> Comparison.items(operand).anyMatch(actual::equals);
            case NOT_IN_LIST -> Comparison.items(operand).noneMatch(actual::equals);
        };
    }

    private static boolean matches(String actual, String expression) {
        try {
            return actual.matches(expression);
        } catch (PatternSyntaxException e) {
            throw new LadleException("'" + expression + "' is not a regular expression: " + e.getDescription(), e);
        }
    }
}
