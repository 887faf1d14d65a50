package dev.ladle.canvas;

import dev.ladle.canvas.gesture.Aids;
import dev.ladle.canvas.gesture.Gesture;
import dev.ladle.canvas.gesture.Viewport;
import dev.ladle.canvas.model.Area;
import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Node.Badge;
import dev.ladle.canvas.model.Note;
import dev.ladle.canvas.model.Point;
import dev.ladle.canvas.model.Segment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;

/** Draws a graph. It skips what is out of view, and details that are too small to read. */
final class Painter implements Gesture.Sketch {
    private static final double LEAST_ZOOM_FOR_GRID = 0.7;
    private static final double LEAST_ZOOM_FOR_TEXT = 0.6;
    private static final double LEAST_ZOOM_FOR_GLYPHS = 0.45;
    /** Text is what software rendering is slow at. */
    private static final int MOST_LABELS_IN_A_DRAG = 160;

    private static final int LEAST_GRID_GAP = 24;
    private static final double BADGE_REACH = 160;

    private static final double TILE_RADIUS = Node.SIZE / 4.0;
    private static final double PILL_HEIGHT = 15;
    private static final double SMALL_LINE_HEIGHT = 12;

    private final GraphicsContext graphics;
    private final Pen pen;
    private final Lettering labels;
    private final String fontFamily;
    private final Map<Note.Style, Lettering> noteLetterings = new HashMap<>();
    private final Lettering small;
    private final Lettering bold;
    private boolean dark;
    private boolean showsText;
    private boolean showsGlyphs;

    Painter(GraphicsContext graphics, String fontFamily) {
        this.graphics = graphics;
        pen = new Pen(graphics);
        labels = new Lettering(Font.font(fontFamily, 12));
        this.fontFamily = fontFamily;
        small = new Lettering(Font.font(fontFamily, 10));
        bold = new Lettering(Font.font(fontFamily, FontWeight.BOLD, 10));
    }

    void paint(Graph graph, Set<Item> selection, Viewport viewport, Aids aids, boolean dragging, boolean dark) {
        this.dark = dark;
        Area visible = viewport.visible().grown(Node.LINE_HEIGHT);
        boolean crowded = dragging
                && graph.nodes().stream()
                                .filter(node -> node.area().touches(visible))
                                .count()
                        > MOST_LABELS_IN_A_DRAG;
        showsText = viewport.zoom() >= LEAST_ZOOM_FOR_TEXT && !crowded;
        showsGlyphs = viewport.zoom() >= LEAST_ZOOM_FOR_GLYPHS;
        paintBackground(viewport, aids);
        Point corner = viewport.toView(new Point(0, 0));
        graphics.setTransform(viewport.zoom(), 0, 0, viewport.zoom(), Math.rint(corner.x()), Math.rint(corner.y()));
        for (Note note : graph.notes()) {
            if (note.area().touches(visible)) {
                paint(note, selection.contains(note.item()));
            }
        }
        for (Edge edge : graph.edges()) {
            Segment line = graph.line(edge);
            if (Area.between(line.start(), line.end()).touches(visible)) {
                paint(edge, betweenNodes(graph, edge), selection.contains(edge.item()));
            }
        }
        for (Node node : graph.nodes()) {
            if (node.area()
                    .union(node.labelArea())
                    .grown(node.badges().isEmpty() ? 0 : BADGE_REACH)
                    .touches(visible)) {
                paint(node, selection.contains(node.item()));
            }
        }
    }

    @Override
    public void frame(Area area) {
        pen.fill(area, 3, color(Colors.ACCENT).deriveColor(0, 1, 1, 0.08));
        pen.outline(area, 3, 1, color(Colors.ACCENT));
    }

    @Override
    public void arrow(Segment line) {
        pen.arrow(line, Edge.Stroke.DASHED, 1.5, color(Colors.ACCENT));
    }

    @Override
    public void guide(Segment line) {
        Area tile = new Area(line.start().x(), line.start().y(), 0, 0).grown(Node.SIZE / 2.0);
        double clear = line.leaves(tile);
        pen.line(new Segment(line.at(clear), line.at(1 - clear)), color(Colors.GUIDE));
    }

    private void paintBackground(Viewport viewport, Aids aids) {
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.setFill(color(Colors.BACKGROUND));
        graphics.fillRect(0, 0, viewport.width(), viewport.height());
        if (!aids.showsGrid() || viewport.zoom() < LEAST_ZOOM_FOR_GRID) {
            return;
        }
        double step = aids.grid() * Math.ceilDiv(LEAST_GRID_GAP, aids.grid()) * viewport.zoom();
        Point corner = viewport.toView(new Point(0, 0));
        graphics.setFill(color(Colors.GRID));
        for (double x = corner.x() % step; x < viewport.width(); x += step) {
            for (double y = corner.y() % step; y < viewport.height(); y += step) {
                graphics.fillRect(Math.rint(x), Math.rint(y), 1, 1);
            }
        }
    }

    private void paint(Note note, boolean selected) {
        Area area = note.area();
        Note.Style style = note.style();
        Color ink = style.paints().map(own -> rgb(own.text())).orElse(color(Colors.TEXT));
        Color border = style.paints().map(own -> rgb(own.border())).orElse(color(Colors.NOTE_BORDER));
        Lettering lettering = noteLetterings.computeIfAbsent(
                style,
                _ -> new Lettering(
                        Font.font(fontFamily, style.bold() ? FontWeight.BOLD : FontWeight.NORMAL, style.size())));
        pen.fill(area, 4, style.paints().map(own -> rgb(own.card())).orElse(color(Colors.NOTE)));
        pen.outline(area, 4, selected ? 2 : 1, selected ? color(Colors.ACCENT) : border);
        double y = area.y() + Note.PADDING + style.lineHeight() / 2;
        for (String line : showsText ? note.text().lines().toList() : List.<String>of()) {
            Point left = new Point(area.x() + Note.PADDING, y);
            pen.textFrom(line, left, area.width() - Note.PADDING, lettering, ink, style.italic());
            y += style.lineHeight();
        }
    }

    /** The part of an edge's line that is clear of its nodes' icons and labels. */
    private static Segment betweenNodes(Graph graph, Edge edge) {
        Segment line = graph.line(edge);
        double start = leaves(line, graph.node(edge.from()).orElseThrow());
        double end = 1 - leaves(line.reversed(), graph.node(edge.to()).orElseThrow());
        return start < end ? new Segment(line.at(start), line.at(end)) : line;
    }

    private static double leaves(Segment line, Node node) {
        return Math.max(
                line.leaves(node.area().grown(5)), line.leaves(node.labelArea().grown(2)));
    }

    private void paint(Edge edge, Segment line, boolean selected) {
        Edge.Style style = edge.style();
        Color color = color(Colors.of(style.tone()));
        if (selected) {
            pen.arrow(line, Edge.Stroke.SOLID, 7, color(Colors.ACCENT).deriveColor(0, 1, 1, 0.3));
        }
        pen.arrow(line, style.stroke(), 1.5, color);
        if (!showsText) {
            return;
        }
        Point middle = line.at(0.48);
        if (!style.tag().isEmpty()) {
            Area pill = pill(style.tag(), middle);
            pen.fill(pill, PILL_HEIGHT / 2, color(Colors.BACKGROUND).interpolate(color, 0.14));
            pen.text(style.tag(), middle, bold, color);
        }
        double y = middle.y()
                - SMALL_LINE_HEIGHT * (edge.label().size() - 1)
                - (style.tag().isEmpty() ? 10 : 15);
        for (String text : edge.label()) {
            textOverLines(text, new Point(middle.x(), y), small, SMALL_LINE_HEIGHT, Colors.MUTED_TEXT);
            y += SMALL_LINE_HEIGHT;
        }
    }

    private void paint(Node node, boolean selected) {
        Area tile = node.area();
        if (selected) {
            pen.outline(tile.grown(3), TILE_RADIUS + 3, 2, color(Colors.ACCENT));
        }
        pen.fill(tile, TILE_RADIUS, Color.web(node.icon().color()));
        if (showsGlyphs) {
            pen.glyph(node.icon(), tile);
        }
        if (showsText) {
            double y = node.labelArea().y() + Node.LINE_HEIGHT / 2.0 + 1;
            for (String line : Node.lines(node.label())) {
                Point center = new Point(tile.center().x(), y);
                textOverLines(line, center, labels, Node.LINE_HEIGHT, selected ? Colors.ACCENT : Colors.TEXT);
                y += Node.LINE_HEIGHT;
            }
        }
        node.badges().forEach(badge -> paint(badge, node, selected));
    }

    private void paint(Badge badge, Node node, boolean selected) {
        Area tile = node.area();
        Color color = color(Colors.of(badge.tone()));
        double overhang = (pill(badge.text(), tile.center()).width() - PILL_HEIGHT) / 2;
        // A long text under a node at the left edge would start off the canvas.
        double middle = Math.max(tile.center().x(), Math.min(0, tile.x()) + overhang + PILL_HEIGHT);
        Point center = switch (badge.place()) {
            case TOP_LEFT -> new Point(tile.x() - overhang, tile.y() - 1);
            case TOP_RIGHT -> new Point(tile.right() + overhang, tile.y() - 1);
            case BOTTOM_RIGHT -> new Point(tile.right() + overhang - 2, tile.bottom() - 3);
            case BELOW -> new Point(middle, node.labelArea().bottom() + 12);
        };
        if (badge.place() == Node.Place.BELOW && !selected) {
            pen.outline(tile.grown(3), TILE_RADIUS + 3, 2, color);
        }
        Area pill = pill(badge.text(), center);
        pen.fill(pill.grown(1.5), PILL_HEIGHT / 2 + 1.5, color(Colors.BACKGROUND));
        pen.fill(pill, PILL_HEIGHT / 2, color);
        if (showsText) {
            pen.text(badge.text(), center, bold, color(Colors.BACKGROUND));
        }
    }

    private Area pill(String text, Point center) {
        double width = text.length() == 1 ? PILL_HEIGHT : bold.width(text) + 10;
        return new Area(center.x() - width / 2, center.y() - PILL_HEIGHT / 2, width, PILL_HEIGHT);
    }

    private void textOverLines(String text, Point center, Lettering lettering, double height, Colors ink) {
        double width = lettering.width(text) + 2;
        graphics.setFill(color(Colors.BACKGROUND));
        graphics.fillRect(center.x() - width / 2, center.y() - height / 2 + 1, width, height - 1);
        pen.text(text, center, lettering, color(ink));
    }

    private static Color rgb(int color) {
        return Color.rgb((color >> 16) & 0xFF, (color >> 8) & 0xFF, color & 0xFF);
    }

    private Color color(Colors shade) {
        return shade.in(dark);
    }
}
