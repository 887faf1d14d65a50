package dev.ladle.analysis.chart;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Lettering;
import dev.ladle.drawing.Pen;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.Segment;
import java.util.List;
import java.util.regex.Pattern;

/** A pen with a chart's colours and lettering. It shortens text that has no room. */
record Easel(Pen pen, Palette palette) {
    static final double LINE = 16;
    static final double GAP = 8;
    static final Lettering PLAIN = new Lettering("", 11, false, false);

    private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}+");
    /** No chart has room for more, and measuring a whole document would be slow. */
    private static final int MOST_CHARACTERS = 300;

    Easel(Pen pen, boolean dark) {
        this(pen, Palette.of(dark));
    }

    Ink ink(List<Shown.Name> names, int position) {
        return names.get(position).index() == Mark.OTHER
                ? palette.other()
                : palette.series().get(position);
    }

    double width(String text) {
        return pen.widthOf(oneLine(text), PLAIN);
    }

    double widest(List<Shown.Name> names) {
        return names.stream().mapToDouble(name -> width(name.label())).max().orElse(0);
    }

    void left(String text, double x, double y, double room, Ink ink) {
        left(text, x, y, room, PLAIN, ink);
    }

    void left(String text, double x, double y, double room, Lettering lettering, Ink ink) {
        pen.textFrom(shortened(text, room, lettering), new Point(x, y), Math.max(1, room + 1), lettering, ink);
    }

    void right(String text, double x, double y, double room, Ink ink) {
        String fitting = shortened(text, room, PLAIN);
        left(fitting, x - width(fitting), y, room, ink);
    }

    void centered(String text, double x, double y, double room, Ink ink) {
        pen.text(shortened(text, room, PLAIN), new Point(x, y), PLAIN, ink);
    }

    void rule(double x1, double y1, double x2, double y2, Ink ink) {
        pen.line(new Segment(crisp(x1, y1), crisp(x2, y2)), 1, ink);
    }

    void dot(Point center, double radius, Ink ink) {
        pen.fill(new Area(center.x(), center.y(), 0, 0).grown(radius), radius, ink);
    }

    void swatch(double x, double y, Ink ink) {
        pen.fill(new Area(x, y - 5, 10, 10), 2, ink);
    }

    static Area inset(Area area, double left, double top, double right, double bottom) {
        return new Area(
                area.x() + left,
                area.y() + top,
                Math.max(1, area.width() - left - right),
                Math.max(1, area.height() - top - bottom));
    }

    /** Cuts from the middle, since labels that start alike often differ at their ends. */
    private String shortened(String text, double room, Lettering lettering) {
        String line = oneLine(text);
        if (pen.widthOf(line, lettering) <= room + 0.5) {
            return line;
        }
        int[] points = line.codePoints().toArray();
        int fits = 0;
        int tooMany = points.length;
        while (tooMany - fits > 1) {
            int middle = (fits + tooMany) / 2;
            if (pen.widthOf(cut(points, middle), lettering) <= room) {
                fits = middle;
            } else {
                tooMany = middle;
            }
        }
        return cut(points, fits);
    }

    private static String cut(int[] points, int kept) {
        int tail = kept / 3;
        return new String(points, 0, kept - tail) + "…" + new String(points, points.length - tail, tail);
    }

    private static String oneLine(String text) {
        String brief =
                text.length() > 2 * MOST_CHARACTERS ? cut(text.codePoints().toArray(), MOST_CHARACTERS) : text;
        return CONTROLS.matcher(brief).replaceAll(" ");
    }

    private static Point crisp(double x, double y) {
        return new Point(Math.floor(x) + 0.5, Math.floor(y) + 0.5);
    }
}
