package dev.ladle.canvas.model;

/** Free text on a card, which is as large as the text needs. */
public record Note(int index, String text, int x, int y) implements Placed {
    public static final int PADDING = 6;
    public static final int LINE_HEIGHT = 14;

    private static final double CHARACTER_WIDTH = 5.4;

    @Override
    public Item item() {
        return new Item.OfNote(index);
    }

    @Override
    public Area area() {
        int longest = text.lines().mapToInt(String::length).max().orElse(1);
        long lines = Math.max(1, text.lines().count());
        return new Area(x, y, longest * CHARACTER_WIDTH + 2 * PADDING, (double) lines * LINE_HEIGHT + 2 * PADDING);
    }

    Note moved(int right, int down) {
        return new Note(index, text, x + right, y + down);
    }
}
