package dev.ladle.icons;

import java.util.Arrays;

/** The colour of a tile, named after its palette folder. Each carries a white glyph, in light and in dark. */
public enum Tint {
    INPUT("#12966f"),
    OUTPUT("#2f74e0"),
    TRANSFORM("#7c5ce0"),
    UTILITY("#62748e"),
    FLOW("#d97a12"),
    SCRIPTING("#a8673a"),
    LOOKUP("#0e93ad"),
    JOINS("#cf4a8c"),
    STATISTICS("#ab4fc9"),
    JOB("#6c9422"),
    MAPPING("#5560c9"),
    APPLICATION("#e5602e"),
    UNKNOWN("#8b929c");

    private final String color;

    Tint(String color) {
        this.color = color;
    }

    /** The tint of the palette folder with this name, in any case. */
    public static Tint of(String folder) {
        return Arrays.stream(values())
                .filter(tint -> tint.name().equalsIgnoreCase(folder))
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** As {@code #rrggbb}. */
    public String color() {
        return color;
    }
}
