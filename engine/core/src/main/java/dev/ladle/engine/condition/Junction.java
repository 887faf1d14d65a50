package dev.ladle.engine.condition;

import dev.ladle.engine.value.Choice;
import java.util.List;

/** How a condition is joined to the result of those before it. */
public enum Junction implements Choice {
    /** For the first of a group. Anywhere else it means AND. */
    NONE("-"),
    OR("OR"),
    AND("AND"),
    OR_NOT("OR NOT"),
    AND_NOT("AND NOT"),
    XOR("XOR");

    private final String code;

    Junction(String code) {
        this.code = code;
    }

    @Override
    public String code() {
        return code;
    }

    @Override
    public List<String> aliases() {
        return this == NONE ? List.of("", "NONE") : List.of(name());
    }

    /** What it means after the first of a group. */
    public Junction effective() {
        return this == NONE ? AND : this;
    }

    /** OR, AND or XOR. */
    Junction positive() {
        return switch (this) {
            case OR, OR_NOT -> OR;
            case NONE, AND, AND_NOT -> AND;
            case XOR -> XOR;
        };
    }
}
