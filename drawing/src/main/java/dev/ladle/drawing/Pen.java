package dev.ladle.drawing;

import java.util.List;

/** The few shapes that graphs and charts are drawn from, on a screen or in a file. Lines have round caps and joins. */
public interface Pen {
    void fill(Area area, double radius, Ink ink);

    void outline(Area area, double radius, double width, Ink ink);

    /** The dashes are lengths of line and of gap, in turn; a solid line has none. */
    void line(Segment line, double width, Ink ink, double... dashes);

    void polyline(List<Point> points, double width, Ink ink);

    /** Fills the shape that has these corners. */
    void polygon(List<Point> corners, Ink ink);

    /** Strokes SVG path data that has its origin at the corner. The width is scaled too. */
    void path(String data, Point corner, double scale, double width, Ink ink);

    void text(String text, Point center, Lettering lettering, Ink ink);

    /** From the middle of the text's left side, squeezed if it would be wider than given. */
    void textFrom(String text, Point left, double widest, Lettering lettering, Ink ink);

    double widthOf(String text, Lettering lettering);
}
