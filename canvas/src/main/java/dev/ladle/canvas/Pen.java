package dev.ladle.canvas;

import dev.ladle.canvas.model.Area;
import dev.ladle.canvas.model.Edge.Stroke;
import dev.ladle.canvas.model.Node.Icon;
import dev.ladle.canvas.model.Point;
import dev.ladle.canvas.model.Segment;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;

/** The few shapes that a graph is drawn from. */
final class Pen {
    private static final double GLYPH_GRID = 24;
    private static final double GLYPH_SHARE_OF_TILE = 0.7;
    private static final double SLANT = 0.2;
    private static final double ARROW_LENGTH = 8;
    private static final double ARROW_HALF_WIDTH = 3.6;

    private final GraphicsContext graphics;

    Pen(GraphicsContext graphics) {
        this.graphics = graphics;
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setLineCap(StrokeLineCap.ROUND);
    }

    void fill(Area area, double radius, Color color) {
        graphics.setFill(color);
        if (radius == 0) {
            graphics.fillRect(area.x(), area.y(), area.width(), area.height());
        } else {
            graphics.fillRoundRect(area.x(), area.y(), area.width(), area.height(), 2 * radius, 2 * radius);
        }
    }

    void line(Segment line, Color color) {
        graphics.setStroke(color);
        graphics.setLineWidth(1);
        graphics.strokeLine(
                line.start().x(), line.start().y(), line.end().x(), line.end().y());
    }

    void outline(Area area, double radius, double width, Color color) {
        graphics.setStroke(color);
        graphics.setLineWidth(width);
        graphics.strokeRoundRect(area.x(), area.y(), area.width(), area.height(), 2 * radius, 2 * radius);
    }

    void text(String text, Point center, Lettering lettering, Color color) {
        graphics.setFont(lettering.font());
        graphics.setFill(color);
        graphics.fillText(text, center.x(), center.y());
    }

    /** From the middle of the text's left side, squeezed if it would be wider than given. */
    void textFrom(String text, Point left, double widest, Lettering lettering, Color color, boolean slanted) {
        graphics.save();
        // Slanting works for a family that has no italic face.
        graphics.transform(1, 0, slanted ? -SLANT : 0, 1, left.x(), left.y());
        graphics.setFont(lettering.font());
        graphics.setFill(color);
        graphics.setTextAlign(TextAlignment.LEFT);
        graphics.fillText(text, 0, 0, widest);
        graphics.restore();
    }

    void glyph(Icon icon, Area tile) {
        double size = tile.width() * GLYPH_SHARE_OF_TILE;
        graphics.save();
        graphics.translate(tile.center().x() - size / 2, tile.center().y() - size / 2);
        graphics.scale(size / GLYPH_GRID, size / GLYPH_GRID);
        graphics.setStroke(Color.WHITE);
        graphics.setLineWidth(1.8);
        graphics.beginPath();
        graphics.appendSVGPath(icon.path());
        graphics.stroke();
        graphics.restore();
    }

    void arrow(Segment line, Stroke stroke, double width, Color color) {
        double length = line.length();
        if (length < ARROW_LENGTH) {
            return;
        }
        Point tip = line.end();
        Point base = line.at(1 - ARROW_LENGTH / length);
        graphics.setStroke(color);
        graphics.setLineWidth(width);
        switch (stroke) {
            case DASHED -> graphics.setLineDashes(5, 5);
            case DOTTED -> graphics.setLineDashes(0.6, 4);
            case SOLID -> {}
        }
        graphics.strokeLine(line.start().x(), line.start().y(), base.x(), base.y());
        graphics.setLineDashes();
        double acrossX = (base.y() - tip.y()) * ARROW_HALF_WIDTH / ARROW_LENGTH;
        double acrossY = (tip.x() - base.x()) * ARROW_HALF_WIDTH / ARROW_LENGTH;
        graphics.setFill(color);
        graphics.fillPolygon(
                new double[] {tip.x(), base.x() + acrossX, base.x() - acrossX},
                new double[] {tip.y(), base.y() + acrossY, base.y() - acrossY},
                3);
    }
}
