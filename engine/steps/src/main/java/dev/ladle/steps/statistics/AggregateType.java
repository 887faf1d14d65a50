package dev.ladle.steps.statistics;

import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.ValueType;
import java.util.List;

/** What a group step can work out for each group. */
public enum AggregateType implements Choice {
    NONE("-"),
    SUM("Sum"),
    AVERAGE("Average (Mean)"),
    MEDIAN("Median"),
    PERCENTILE("Percentile (linear interpolation)"),
    PERCENTILE_NEAREST_RANK("Percentile (nearest-rank method)"),
    MIN("Minimum"),
    MAX("Maximum"),
    COUNT_ALL("Number of Values (N)"),
    COUNT_DISTINCT("Number of Distinct Values (N)"),
    COUNT_ANY("Number of rows (without field argument)"),
    CONCAT_COMMA("Concatenate strings separated by ,"),
    CONCAT_STRING("Concatenate strings separated by"),
    FIRST("First non-null value"),
    LAST("Last non-null value"),
    FIRST_INCL_NULL("First value"),
    LAST_INCL_NULL("Last value"),
    STD_DEV("Standard deviation (population)"),
    STD_DEV_SAMPLE("Standard deviation (sample)"),
    CUM_SUM("Cumulative sum (all rows option only!)"),
    CUM_AVG("Cumulative average (all rows option only!)");

    private final String label;

    AggregateType(String label) {
        this.label = label;
    }

    @Override
    public String code() {
        return this == NONE ? "-" : name();
    }

    @Override
    public String label() {
        return label;
    }

    /** Kettle also reads the labels. */
    @Override
    public List<String> aliases() {
        return List.of(label);
    }

    public boolean counts() {
        return this == COUNT_ALL || this == COUNT_DISTINCT || this == COUNT_ANY;
    }

    boolean isCumulative() {
        return this == CUM_SUM || this == CUM_AVG;
    }

    /** Whether the result is one of the group's own values. */
    boolean picks() {
        return switch (this) {
            case MIN, MAX, FIRST, LAST, FIRST_INCL_NULL, LAST_INCL_NULL -> true;
            default -> false;
        };
    }

    /** The type in which the subject's values are worked on. */
    ValueType operand(ValueType subject) {
        return switch (this) {
            case SUM, AVERAGE, CUM_SUM, CUM_AVG -> subject.isNumeric() ? subject : ValueType.NUMBER;
            case MEDIAN, PERCENTILE, PERCENTILE_NEAREST_RANK, STD_DEV, STD_DEV_SAMPLE -> ValueType.NUMBER;
            case CONCAT_COMMA, CONCAT_STRING -> ValueType.STRING;
            default -> subject;
        };
    }

    ValueType result(ValueType operand) {
        if (counts()) {
            return ValueType.INTEGER;
        }
        return this == CUM_AVG && operand == ValueType.INTEGER ? ValueType.NUMBER : operand;
    }
}
