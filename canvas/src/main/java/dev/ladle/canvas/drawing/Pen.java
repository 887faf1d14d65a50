package dev.ladle.canvas.drawing;

import dev.ladle.canvas.model.Area;
import dev.ladle.canvas.model.Point;
import dev.ladle.canvas.model.Segment;

/** The few shapes that a graph is drawn from, on a screen or in a file. Lines have round caps and joins. */
public interface Pen {
    void fill(Area area, double radius, Ink ink);

    void outline(Area area, double radius, double width, Ink ink);

    /** The dashes are lengths of line and of gap, in turn; a solid line has none. */
    void line(Segment line, double width, Ink ink, double... dashes);

    void triangle(Point first, Point second, Point third, Ink ink);

    /** Strokes SVG path data that has its origin at the corner. The width is scaled too. */
    void path(String data, Point corner, double scale, double width, Ink ink);

    void text(String text, Point center, Lettering lettering, Ink ink);

    /** From the middle of the text's left side, squeezed if it would be wider than given. */
    void textFrom(String text, Point left, double widest, Lettering lettering, Ink ink);

    double widthOf(String text, Lettering lettering);
}
