package dev.ladle.steps.statistics;

import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.util.List;

/** What a group step gives when no rows come in. */
public enum WithoutRows implements AnnotatedChoice {
    /** For files from before the option. */
    @Option(code = "", label = "Give one row if an aggregate counts")
    ROW_IF_COUNTING,
    @Option(code = "N", label = "Give no row")
    NO_ROW,
    @Option(code = "Y", label = "Give one row")
    ONE_ROW;

    boolean givesRow(List<Aggregate> aggregates) {
        return this == ONE_ROW
                || (this == ROW_IF_COUNTING
                        && aggregates.stream()
                                .anyMatch(aggregate -> aggregate.type().counts()));
    }
}
