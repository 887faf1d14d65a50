package dev.ladle.canvas.model;

import java.util.Optional;

/** Free text on a card, which is as large as the text needs. */
public record Note(int index, String text, int x, int y, Style style) implements Placed {
    public static final int PADDING = 6;
    private static final double CHARACTER_WIDTH = 0.49;
    private static final double BOLD_CHARACTER_WIDTH = 0.53;

    /** The size is in pixels. Without colours of its own, a note takes those of the theme. */
    public record Style(int size, boolean bold, boolean italic, Optional<Paints> paints) {
        public static final Style PLAIN = new Style(11, false, false, Optional.empty());

        public double lineHeight() {
            return Math.rint(size * 1.27);
        }
    }

    /** Each is 0xRRGGBB. */
    public record Paints(int text, int card, int border) {}

    @Override
    public Item item() {
        return new Item.OfNote(index);
    }

    @Override
    public Area area() {
        int longest = text.lines().mapToInt(String::length).max().orElse(1);
        long lines = Math.max(1, text.lines().count());
        double character = style.size() * (style.bold() ? BOLD_CHARACTER_WIDTH : CHARACTER_WIDTH);
        return new Area(x, y, longest * character + 2 * PADDING, lines * style.lineHeight() + 2 * PADDING);
    }

    Note moved(int right, int down) {
        return new Note(index, text, x + right, y + down, style);
    }
}
