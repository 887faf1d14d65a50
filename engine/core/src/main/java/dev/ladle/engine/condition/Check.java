package dev.ladle.engine.condition;

import dev.ladle.engine.function.Relation;
import dev.ladle.engine.value.Choice;
import java.util.Arrays;
import java.util.Optional;

/** What a condition asks of its field; Kettle calls it the function. */
public enum Check implements Choice {
    EQUAL("=", 2),
    NOT_EQUAL("<>", 2),
    LESS("<", 2),
    LESS_OR_EQUAL("<=", 2),
    GREATER(">", 2),
    GREATER_OR_EQUAL(">=", 2),
    REGEXP("REGEXP", 2),
    IS_NULL("IS NULL", 1),
    IS_NOT_NULL("IS NOT NULL", 1),
    IN_LIST("IN LIST", 2),
    CONTAINS("CONTAINS", 2),
    STARTS_WITH("STARTS WITH", 2),
    ENDS_WITH("ENDS WITH", 2),
    LIKE("LIKE", 2),
    TRUE("TRUE", 0);

    private final String code;
    private final int operands;

    Check(String code, int operands) {
        this.code = code;
        this.operands = operands;
    }

    @Override
    public String code() {
        return code;
    }

    /** 0 for none, 1 for the left field, 2 for a right side as well. */
    public int operands() {
        return operands;
    }

    /** Present for the six comparisons. */
    Optional<Relation> relation() {
        return Arrays.stream(Relation.values())
                .filter(relation -> relation.name().equals(name()))
                .findFirst();
    }
}
