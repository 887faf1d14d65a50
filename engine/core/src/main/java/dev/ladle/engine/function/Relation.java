package dev.ladle.engine.function;

/** How two values must compare. */
public enum Relation {
    LESS(0b001),
    EQUAL(0b010),
    LESS_OR_EQUAL(0b011),
    GREATER(0b100),
    NOT_EQUAL(0b101),
    GREATER_OR_EQUAL(0b110);

    /** One bit each, from the lowest, for less, equal and greater. */
    private final int accepted;

    Relation(int accepted) {
        this.accepted = accepted;
    }

    /** 1 if the relation holds for an order of -1, 0 or 1, and otherwise 0; loops add it up instead of branching. */
    public int count(int order) {
        return (accepted >> (order + 1)) & 1;
    }

    /** The relation that says the same with the two values swapped. */
    public Relation mirrored() {
        return switch (this) {
            case LESS -> GREATER;
            case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
            case GREATER -> LESS;
            case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
            case EQUAL, NOT_EQUAL -> this;
        };
    }

    boolean isAboutEquality() {
        return this == EQUAL || this == NOT_EQUAL;
    }
}
