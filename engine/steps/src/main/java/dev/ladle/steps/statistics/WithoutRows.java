package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Choice;
import java.util.List;

/** What a group step gives when no rows come in. */
public enum WithoutRows implements Choice {
    /** For files from before the option. */
    ROW_IF_COUNTING("", "Give one row if an aggregate counts"),
    NO_ROW("N", "Give no row"),
    ONE_ROW("Y", "Give one row");

    private final String code;
    private final String label;

    WithoutRows(String code, String label) {
        this.code = code;
        this.label = label;
    }

    @Override
    public String code() {
        return code;
    }

    @Override
    public String label() {
        return label;
    }

    boolean givesRow(List<Aggregate> aggregates) {
        return this == ONE_ROW
                || (this == ROW_IF_COUNTING
                        && aggregates.stream()
                                .anyMatch(aggregate -> aggregate.type().counts()));
    }
}
