package dev.ladle.canvas.model;

import dev.ladle.drawing.Area;
import java.util.Optional;
import java.util.regex.Pattern;

/** Free text on a card, which is as large as the text needs. */
public record Note(int index, String text, int x, int y, Style style) implements Placed {
    public static final int PADDING = 6;
    private static final double CHARACTER_WIDTH = 0.49;
    private static final double BOLD_CHARACTER_WIDTH = 0.53;
    private static final double FIXED_CHARACTER_WIDTH = 0.61;
    private static final Pattern FIXED_FONT = Pattern.compile("(?i)mono|courier|consol|menlo|monaco");

    /** The size is in pixels. Without colours or an installed font of its own, a note takes those of the canvas. */
    public record Style(String font, int size, boolean bold, boolean italic, Optional<Paints> paints) {
        public static final Style PLAIN = new Style("", 11, false, false, Optional.empty());

        /** An estimate that needs no font. Longer lines are squeezed, which would shift the columns of a fixed font. */
        double characterWidth() {
            return size
                    * (FIXED_FONT.matcher(font).find()
                            ? FIXED_CHARACTER_WIDTH
                            : bold ? BOLD_CHARACTER_WIDTH : CHARACTER_WIDTH);
        }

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

        return new Area(x, y, longest * style.characterWidth() + 2 * PADDING, lines * style.lineHeight() + 2 * PADDING);
    }

    Note moved(int right, int down) {
        return new Note(index, text, x + right, y + down, style);
    }
}
