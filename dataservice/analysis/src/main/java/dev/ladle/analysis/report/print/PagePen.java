package dev.ladle.analysis.report.print;

import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Lettering;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.ShapePen;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** Draws on a page in pixels, as on a screen. */
public final class PagePen extends ShapePen {
    public static final double POINTS_PER_PIXEL = 0.75;

    private static final AffineTransform TO_POINTS =
            AffineTransform.getScaleInstance(POINTS_PER_PIXEL, POINTS_PER_PIXEL);

    private final Page page;
    private final Typesetter regular;
    private final Typesetter bold;

    public PagePen(Page page, Typesetter regular, Typesetter bold) {
        this.page = page;
        this.regular = regular;
        this.bold = bold;
    }

    @Override
    public void fill(Shape shape, Ink ink) {
        page.fill(TO_POINTS.createTransformedShape(shape), ink);
    }

    @Override
    protected void stroke(Shape shape, BasicStroke stroke, Ink ink) {
        fill(stroke.createStrokedShape(shape), ink);
    }

    @Override
    protected double leastDash() {
        return 0.1;
    }

    @Override
    public void textFrom(String text, Point left, double widest, Lettering lettering, Ink ink) {
        TextLine line = setter(lettering).set(text);
        double size = Math.min(lettering.size(), widest / line.width(1));
        page.write(
                line,
                left.x() * POINTS_PER_PIXEL,
                left.y() * POINTS_PER_PIXEL,
                new Style(setter(lettering), size * POINTS_PER_PIXEL, ink));
    }

    @Override
    public double widthOf(String text, Lettering lettering) {
        return setter(lettering).set(text).width(lettering.size());
    }

    private Typesetter setter(Lettering lettering) {
        return lettering.bold() ? bold : regular;
    }
}
