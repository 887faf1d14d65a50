package dev.ladle.canvas.model;

import dev.ladle.drawing.Area;
import java.util.List;

/**
 * An icon with a label below it.
 *
 * @param x the left side of the icon
 * @param y the top of the icon
 * @param tooltip empty for none
 */
public record Node(String id, String label, int x, int y, Icon icon, List<Badge> badges, String tooltip)
        implements Placed {
    public static final int SIZE = 32;
    public static final int LINE_HEIGHT = 14;

    private static final int LABEL_GAP = 5;
    private static final int LONGEST_SINGLE_LINE = 18;
    private static final double CHARACTER_WIDTH = 6.2;

    /** SVG path data on a 24 px grid, stroked in white on a tile of this {@code #rrggbb} colour. */
    public record Icon(String path, String color) {}

    public record Badge(Place place, Tone tone, String text) {}

    public enum Place {
        TOP_LEFT,
        TOP_RIGHT,
        BOTTOM_RIGHT,
        /** Under the label; it also puts a ring of its tone around the icon. */
        BELOW
    }

    /** One line, or for a long label two, broken at the space nearest to the middle. */
    public static List<String> lines(String label) {
        int middle = label.length() / 2;
        int before = label.lastIndexOf(' ', middle);
        int after = label.indexOf(' ', middle);
        int space = after < 0 || (before > 0 && middle - before <= after - middle) ? before : after;
        return label.length() <= LONGEST_SINGLE_LINE || space <= 0
                ? List.of(label)
                : List.of(label.substring(0, space), label.substring(space + 1));
    }

    /** An estimate that needs no font. */
    public static int widthOf(List<String> lines) {
        return (int) (CHARACTER_WIDTH
                * Math.max(lines.getFirst().length(), lines.getLast().length()));
    }

    @Override
    public Item item() {
        return new Item.OfNode(id);
    }

    @Override
    public Area area() {
        return new Area(x, y, SIZE, SIZE);
    }

    public Area labelArea() {
        List<String> lines = lines(label);
        int width = widthOf(lines);
        return new Area(x + (SIZE - width) / 2.0, y + SIZE + LABEL_GAP, width, lines.size() * LINE_HEIGHT);
    }

    Node moved(int right, int down) {
        return new Node(id, label, x + right, y + down, icon, badges, tooltip);
    }
}
