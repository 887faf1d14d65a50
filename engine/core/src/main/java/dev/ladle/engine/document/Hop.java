package dev.ladle.engine.document;

/** A hop between two steps. Each name is spelt as its step spells it, if there is such a step. */
public record Hop(String from, String to, boolean enabled) {
    public static final String PATH = "order/hop";
}
