package dev.ladle.canvas;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Lettering;
import dev.ladle.drawing.Pen;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.Segment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws on a JavaFX canvas. */
public final class ScreenPen implements Pen {
    private static final int MOST_REMEMBERED_WIDTHS = 5_000;

    private final GraphicsContext graphics;
    private final String fontFamily;
    private final Text ruler = new Text();
    private final Map<Lettering, Font> fonts = new HashMap<>();
    private final Map<Map.Entry<String, Lettering>, Double> widths = new HashMap<>();

    public ScreenPen(GraphicsContext graphics, String fontFamily) {
        this.graphics = graphics;
        this.fontFamily = fontFamily;
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setLineCap(StrokeLineCap.ROUND);
    }

    @Override
    public void fill(Area area, double radius, Ink ink) {
        graphics.setFill(color(ink));
        if (radius == 0) {
            graphics.fillRect(area.x(), area.y(), area.width(), area.height());
        } else {
            graphics.fillRoundRect(area.x(), area.y(), area.width(), area.height(), 2 * radius, 2 * radius);
        }
    }

    @Override
    public void outline(Area area, double radius, double width, Ink ink) {
        stroke(width, ink);
        graphics.strokeRoundRect(area.x(), area.y(), area.width(), area.height(), 2 * radius, 2 * radius);
    }

    @Override
    public void line(Segment line, double width, Ink ink, double... dashes) {
        stroke(width, ink);
        graphics.setLineDashes(dashes);
        graphics.strokeLine(
                line.start().x(), line.start().y(), line.end().x(), line.end().y());
        graphics.setLineDashes();
    }

    @Override
    public void polyline(List<Point> points, double width, Ink ink) {
        stroke(width, ink);
        trace(points);
        graphics.stroke();
    }

    @Override
    public void polygon(List<Point> corners, Ink ink) {
        graphics.setFill(color(ink));
        trace(corners);
        graphics.fill();
    }

    @Override
    public void path(String data, Point corner, double scale, double width, Ink ink) {
        graphics.save();
        graphics.transform(scale, 0, 0, scale, corner.x(), corner.y());
        stroke(width, ink);
        graphics.beginPath();
        graphics.appendSVGPath(data);
        graphics.stroke();
        graphics.restore();
    }

    @Override
    public void text(String text, Point center, Lettering lettering, Ink ink) {
        graphics.setFont(font(lettering));
        graphics.setFill(color(ink));
        graphics.fillText(text, center.x(), center.y());
    }

    @Override
    public void textFrom(String text, Point left, double widest, Lettering lettering, Ink ink) {
        graphics.save();
        graphics.transform(1, 0, lettering.italic() ? -Lettering.SLANT : 0, 1, left.x(), left.y());
        graphics.setFont(font(lettering));
        graphics.setFill(color(ink));
        graphics.setTextAlign(TextAlignment.LEFT);
        graphics.fillText(text, 0, 0, widest);
        graphics.restore();
    }

    @Override
    public double widthOf(String text, Lettering lettering) {
        if (widths.size() > MOST_REMEMBERED_WIDTHS) {
            widths.clear();
        }
        return widths.computeIfAbsent(Map.entry(text, lettering), _ -> {
            ruler.setFont(font(lettering));
            ruler.setText(text);
            return ruler.getLayoutBounds().getWidth();
        });
    }

    private void trace(List<Point> points) {
        graphics.beginPath();
        graphics.moveTo(points.getFirst().x(), points.getFirst().y());
        points.stream().skip(1).forEach(point -> graphics.lineTo(point.x(), point.y()));
    }

    private Font font(Lettering lettering) {
        return fonts.computeIfAbsent(
                lettering,
                _ -> Font.font(
                        family(lettering), lettering.bold() ? FontWeight.BOLD : FontWeight.NORMAL, lettering.size()));
    }

    private void stroke(double width, Ink ink) {
        graphics.setStroke(color(ink));
        graphics.setLineWidth(width);
    }

    static Color color(Ink ink) {
        return Color.rgb(ink.red(), ink.green(), ink.blue(), ink.opacity());
    }

    private String family(Lettering lettering) {
        boolean installed = !lettering.family().isEmpty() && Font.getFamilies().contains(lettering.family());
        return installed ? lettering.family() : fontFamily;
    }
}
