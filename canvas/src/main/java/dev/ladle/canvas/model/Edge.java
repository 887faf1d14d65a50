package dev.ladle.canvas.model;

import java.util.List;

/**
 * An arrow between two nodes.
 *
 * @param label short lines of text beside the arrow
 */
public record Edge(String from, String to, Style style, List<String> label) {

    /** The tag is a word on the arrow, or empty. */
    public record Style(Tone tone, Stroke stroke, String tag) {
        public static final Style PLAIN = new Style(Tone.NEUTRAL, Stroke.SOLID, "");
    }

    public enum Stroke {
        SOLID,
        DASHED,
        DOTTED
    }

    public Item.OfEdge item() {
        return new Item.OfEdge(from, to);
    }
}
