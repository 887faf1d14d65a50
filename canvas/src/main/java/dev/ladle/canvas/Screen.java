package dev.ladle.canvas;

import dev.ladle.canvas.drawing.Colors;
import dev.ladle.canvas.drawing.Painter;
import dev.ladle.canvas.drawing.Painter.Detail;
import dev.ladle.canvas.gesture.Aids;
import dev.ladle.canvas.gesture.Gesture;
import dev.ladle.canvas.gesture.Viewport;
import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Pen;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.Segment;
import java.util.Set;
import javafx.scene.canvas.GraphicsContext;

/** Shows a graph through a viewport, without the details that are too small to read. */
final class Screen implements Gesture.Sketch {
    private static final double LEAST_ZOOM_FOR_GRID = 0.7;
    private static final double LEAST_ZOOM_FOR_TEXT = 0.6;
    private static final double LEAST_ZOOM_FOR_GLYPHS = 0.45;
    /** Text is what software rendering is slow at. */
    private static final int MOST_LABELS_IN_A_DRAG = 160;

    private static final int LEAST_GRID_GAP = 24;

    private final GraphicsContext graphics;
    private final Pen pen;
    private boolean dark;

    Screen(GraphicsContext graphics, String fontFamily) {
        this.graphics = graphics;
        pen = new ScreenPen(graphics, fontFamily);
    }

    void paint(Graph graph, Set<Item> selection, Viewport viewport, Aids aids, boolean dragging, boolean dark) {
        this.dark = dark;
        Area visible = viewport.visible().grown(Node.LINE_HEIGHT);
        boolean crowded = dragging
                && graph.nodes().stream()
                                .filter(node -> node.area().touches(visible))
                                .count()
                        > MOST_LABELS_IN_A_DRAG;
        Detail detail = viewport.zoom() >= LEAST_ZOOM_FOR_GLYPHS ? Detail.GLYPHS : Detail.TILES;
        if (viewport.zoom() >= LEAST_ZOOM_FOR_TEXT && !crowded) {
            detail = Detail.TEXT;
        }
        paintBackground(viewport, aids);
        Point corner = viewport.toView(new Point(0, 0));
        graphics.setTransform(viewport.zoom(), 0, 0, viewport.zoom(), Math.rint(corner.x()), Math.rint(corner.y()));
        new Painter(pen, dark, detail).paint(graph, selection, visible);
    }

    @Override
    public void frame(Area area) {
        pen.fill(area, 3, Colors.ACCENT.in(dark).faded(0.08));
        pen.outline(area, 3, 1, Colors.ACCENT.in(dark));
    }

    @Override
    public void arrow(Segment line) {
        new Painter(pen, dark, Detail.TILES).arrow(line, Edge.Stroke.DASHED, 1.5, Colors.ACCENT.in(dark));
    }

    @Override
    public void guide(Segment line) {
        Area tile = new Area(line.start().x(), line.start().y(), 0, 0).grown(Node.SIZE / 2.0);
        double clear = line.leaves(tile);
        pen.line(new Segment(line.at(clear), line.at(1 - clear)), 1, Colors.GUIDE.in(dark));
    }

    private void paintBackground(Viewport viewport, Aids aids) {
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        pen.fill(new Area(0, 0, viewport.width(), viewport.height()), 0, Colors.BACKGROUND.in(dark));
        if (!aids.showsGrid() || viewport.zoom() < LEAST_ZOOM_FOR_GRID) {
            return;
        }
        double step = aids.grid() * Math.ceilDiv(LEAST_GRID_GAP, aids.grid()) * viewport.zoom();
        Point corner = viewport.toView(new Point(0, 0));
        graphics.setFill(ScreenPen.color(Colors.GRID.in(dark)));
        for (double x = corner.x() % step; x < viewport.width(); x += step) {
            for (double y = corner.y() % step; y < viewport.height(); y += step) {
                graphics.fillRect(Math.rint(x), Math.rint(y), 1, 1);
            }
        }
    }
}
