package dev.ladle.analysis.report;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.util.List;

/** What makes a group or a category: each value of a field, or the span of time that a date lies in. */
public enum Period implements AnnotatedChoice {
    @Option(code = "value", label = "Value")
    VALUE(""),
    @Option(code = "year", label = "Year")
    YEAR("yyyy"),
    @Option(code = "month", label = "Month")
    MONTH("MMM yyyy"),
    @Option(code = "day", label = "Day")
    DAY("yyyy-MM-dd");

    private final String mask;

    Period(String mask) {
        this.mask = mask;
    }

    String mask() {
        return mask;
    }

    String sql(String column) {
        return this == VALUE ? column : "DATE_TRUNC('" + code() + "', " + column + ")";
    }

    List<Finding> check(String field) {
        Finding problem =
                Finding.problem("Grouping by " + code() + " needs dates, which '" + field + "' does not hold.");
        return this == VALUE
                ? List.of()
                : List.of(problem.onlyIf(input ->
                        input.indexOf(field) >= 0 && !input.field(field).type().isTemporal()));
    }
}
