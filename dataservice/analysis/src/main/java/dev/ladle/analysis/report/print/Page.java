package dev.ladle.analysis.report.print;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Lettering;
import dev.ladle.drawing.PixelPen;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** What is on a page, in the order in which it is painted. Lengths are in points, from the top left corner. */
public final class Page {
    private final double width;
    private final double height;
    private final List<Imprint> imprints = new ArrayList<>();

    sealed interface Imprint {
        Ink ink();
    }

    record Fill(Shape shape, Ink ink) implements Imprint {}

    record Words(TextLine line, double x, double baseline, double size, Ink ink) implements Imprint {}

    public Page(double width, double height) {
        this.width = width;
        this.height = height;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    public void fill(double x, double y, double across, double down, Ink ink) {
        fill(new Rectangle2D.Double(x, y, across, down), ink);
    }

    void fill(Shape shape, Ink ink) {
        imprints.add(new Fill(shape, ink));
    }

    /** From the middle of the line's left side. */
    public void write(TextLine line, double x, double middle, Style style) {
        if (!line.glyphs().isEmpty()) {
            imprints.add(new Words(line, x, middle + Lettering.BASELINE * style.size(), style.size(), style.ink()));
        }
    }

    /** The zoom is pixels per point. */
    public byte[] png(double zoom) {
        PixelPen pen = new PixelPen(new Area(0, 0, width, height), zoom);
        pen.fill(new Area(0, 0, width, height), 0, Ink.WHITE);
        for (Imprint imprint : imprints) {
            switch (imprint) {
                case Fill fill -> pen.fill(fill.shape(), fill.ink());
                case Words words -> paint(words, pen);
            }
        }
        return pen.finish();
    }

    List<Imprint> imprints() {
        return imprints;
    }

    private static void paint(Words words, PixelPen pen) {
        double scale = words.size() / Glyph.UNITS;
        AffineTransform place = new AffineTransform(scale, 0, 0, scale, words.x(), words.baseline());
        for (Glyph glyph : words.line().glyphs()) {
            pen.fill(place.createTransformedShape(glyph.outline()), words.ink());
            place.translate(glyph.advance(), 0);
        }
    }
}
