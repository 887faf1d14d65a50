package dev.ladle.steps.statistics;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;

/** One row of a group step's table of aggregates. */
public record Aggregate(
        @Setting(tag = "aggregate", label = "Name", kind = Kind.NEW_FIELD, required = true)
        String name,

        @Setting(tag = "subject", label = "Subject", kind = Kind.FIELD)
        String subject,

        @Setting(tag = "type", label = "Type", initial = "SUM")
        AggregateType type,

        @Setting(
                tag = "valuefield",
                label = "Value",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "type=PERCENTILE|PERCENTILE_NEAREST_RANK|CONCAT_STRING",
                help = "The percentile, above 0 and up to 100; or the separator.")
        String value) {

    static List<Finding> check(List<Aggregate> aggregates, boolean allRows) {
        List<Finding> findings = new ArrayList<>();
        for (Aggregate aggregate : aggregates) {
            if (aggregate.type == AggregateType.NONE) {
                findings.add(Finding.problem(aggregate.untyped()));
            } else if (aggregate.type.isCumulative() && !allRows) {
                findings.add(Finding.problem("The cumulative aggregate '" + aggregate.name
                        + "' is always null, unless Group by includes all rows."));
            } else if (aggregate.type == AggregateType.AVERAGE) {
                findings.add(Finding.difference("If '" + aggregate.subject + "' is an Integer, its average '"
                                + aggregate.name + "' keeps any fraction, as a Number. Kettle cuts it off.")
                        .onlyIf(aggregate.subject, ValueType.INTEGER::equals));
            }
        }
        return findings;
    }

    String untyped() {
        return "The aggregate '" + name + "' has no type.";
    }
}
