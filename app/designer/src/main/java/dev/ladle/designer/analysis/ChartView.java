package dev.ladle.designer.analysis;

import dev.ladle.analysis.chart.Drawn;
import dev.ladle.analysis.chart.Mark;
import dev.ladle.analysis.chart.Palette;
import dev.ladle.analysis.pivot.PivotChart;
import dev.ladle.analysis.pivot.PivotTable;
import dev.ladle.canvas.ScreenPen;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.Theme;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Pen;
import dev.ladle.drawing.Point;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;

/** A chart that fills its room. Pointing at a mark tells its value, and a click drills into it. */
final class ChartView extends Pane {
    private static final double TIP_DISTANCE = 14;

    private final Canvas canvas = new Canvas();
    private final Canvas highlight = new Canvas();
    private final Pen pen = new ScreenPen(canvas.getGraphicsContext2D(), Theme.FONT_FAMILY);
    private final Pen highlighter = new ScreenPen(highlight.getGraphicsContext2D(), Theme.FONT_FAMILY);
    private final Label tip = Parts.label("", "chart-tip");
    private final PivotChart chart;
    private final boolean dark;
    private Drawn drawn = new Drawn(List.of(), List.of());

    ChartView(PivotChart chart, boolean dark, Drilling drilling) {
        this.chart = chart;
        this.dark = dark;
        setId("pivot-chart");
        setMinSize(0, 0);
        setAccessibleText(chart.chart().titles().chart());
        getChildren().addAll(canvas, highlight, tip);
        getChildren().forEach(child -> child.setManaged(false));
        tip.setMouseTransparent(true);
        tip.setVisible(false);
        setOnMouseMoved(event -> point(new Point(event.getX(), event.getY())));
        setOnMouseExited(_ -> point(new Point(-100, -100)));
        setOnMouseClicked(event -> cellAt(event.getX(), event.getY())
                .filter(_ -> event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 1)
                .ifPresent(drilling::open));
        setOnContextMenuRequested(
                event -> cellAt(event.getX(), event.getY()).ifPresent(cell -> drilling.showMenu(cell, event)));
    }

    Drawn drawn() {
        return drawn;
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            for (Canvas layer : List.of(canvas, highlight)) {
                layer.setWidth(getWidth());
                layer.setHeight(getHeight());
            }
            Area frame = new Area(0, 0, getWidth(), getHeight());
            pen.fill(frame, 0, Palette.of(dark).background());
            drawn = chart.chart().draw(pen, frame, dark);
        }
    }

    private Optional<PivotTable.Cell> cellAt(double x, double y) {
        return drawn.at(new Point(x, y)).flatMap(chart::cellOf);
    }

    private void point(Point at) {
        Optional<Mark> pointed = drawn.at(at);
        highlight.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        tip.setVisible(pointed.isPresent());
        setCursor(pointed.flatMap(chart::cellOf).isPresent() ? Cursor.HAND : null);
        pointed.ifPresent(mark -> {
            highlighter.polyline(mark.shape().outline(), 1.5, Palette.of(dark).text());
            tip.setText(mark.text());
            tip.autosize();
            tip.relocate(beside(at.x(), tip.getWidth(), getWidth()), beside(at.y(), tip.getHeight(), getHeight()));
        });
    }

    private static double beside(double pointer, double size, double room) {
        return pointer + TIP_DISTANCE + size <= room
                ? pointer + TIP_DISTANCE
                : Math.max(0, pointer - TIP_DISTANCE - size);
    }
}
