package dev.ladle.analysis.report;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.util.List;

/** How the values of a field make a total. */
public enum Aggregate implements AnnotatedChoice {
    @Option(code = "sum", label = "Sum")
    SUM,
    @Option(code = "average", label = "Average")
    AVERAGE,
    @Option(code = "minimum", label = "Minimum")
    MINIMUM,
    @Option(code = "maximum", label = "Maximum")
    MAXIMUM,
    @Option(code = "count", label = "Count")
    COUNT,
    @Option(code = "distinct", label = "Distinct count")
    DISTINCT;

    String sql(String column) {
        return switch (this) {
            case SUM -> "SUM(" + column + ")";
            case AVERAGE -> "AVG(" + column + ")";
            case MINIMUM -> "MIN(" + column + ")";
            case MAXIMUM -> "MAX(" + column + ")";
            case COUNT -> "COUNT(" + column + ")";
            case DISTINCT -> "COUNT(DISTINCT " + column + ")";
        };
    }

    /** As a report names it. */
    String word() {
        return this == SUM ? "Total" : label();
    }

    boolean counts() {
        return this == COUNT || this == DISTINCT;
    }

    List<Finding> check(String field) {
        Finding problem = Finding.problem("The " + code() + " needs numbers, which '" + field + "' does not hold.");
        return this == SUM || this == AVERAGE
                ? List.of(problem.onlyIf(input ->
                        input.indexOf(field) >= 0 && !input.field(field).type().isNumeric()))
                : List.of();
    }
}
