package dev.ladle.drawing;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.batik.parser.AWTPathProducer;

/** A pen that draws with Java2D's shapes. */
public abstract class ShapePen implements Pen {
    public abstract void fill(Shape shape, Ink ink);

    protected abstract void stroke(Shape shape, BasicStroke stroke, Ink ink);

    /** Finer dashes are made this long. */
    protected abstract double leastDash();

    @Override
    public void fill(Area area, double radius, Ink ink) {
        fill(rectangle(area, radius), ink);
    }

    @Override
    public void outline(Area area, double radius, double width, Ink ink) {
        stroke(rectangle(area, radius), width, ink);
    }

    @Override
    public void line(Segment line, double width, Ink ink, double... dashes) {
        stroke(
                new Line2D.Double(
                        line.start().x(),
                        line.start().y(),
                        line.end().x(),
                        line.end().y()),
                width,
                ink,
                dashes);
    }

    @Override
    public void polyline(List<Point> points, double width, Ink ink) {
        stroke(through(points), width, ink);
    }

    @Override
    public void polygon(List<Point> corners, Ink ink) {
        fill(through(corners), ink);
    }

    @Override
    public void path(String data, Point corner, double scale, double width, Ink ink) {
        try {
            Shape shape = AWTPathProducer.createShape(new StringReader(data), Path2D.WIND_NON_ZERO);
            AffineTransform placing = new AffineTransform(scale, 0, 0, scale, corner.x(), corner.y());
            stroke(placing.createTransformedShape(shape), width * scale, ink);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void text(String text, Point center, Lettering lettering, Ink ink) {
        double width = widthOf(text, lettering);
        textFrom(text, center.minus(new Point(width / 2, 0)), width, lettering, ink);
    }

    private void stroke(Shape shape, double width, Ink ink, double... dashes) {
        float[] pattern = new float[dashes.length];
        for (int i = 0; i < dashes.length; i++) {
            pattern[i] = (float) Math.max(dashes[i], leastDash());
        }
        stroke(
                shape,
                new BasicStroke(
                        (float) width,
                        BasicStroke.CAP_ROUND,
                        BasicStroke.JOIN_ROUND,
                        1,
                        dashes.length == 0 ? null : pattern,
                        0),
                ink);
    }

    private static Shape through(List<Point> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.getFirst().x(), points.getFirst().y());
        points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }

    private static Shape rectangle(Area area, double radius) {
        return new RoundRectangle2D.Double(area.x(), area.y(), area.width(), area.height(), 2 * radius, 2 * radius);
    }
}
