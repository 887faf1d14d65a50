package dev.ladle.canvas.drawing;

import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Node.Badge;
import dev.ladle.canvas.model.Note;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Lettering;
import dev.ladle.drawing.Pen;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.Segment;
import java.util.List;
import java.util.Set;

/** Draws a graph with any pen, so that the screen and an exported picture look alike. */
public final class Painter {
    private static final double BADGE_REACH = 160;
    private static final double TILE_RADIUS = Node.SIZE / 4.0;
    private static final double PILL_HEIGHT = 15;
    private static final double SMALL_LINE_HEIGHT = 12;
    private static final double GLYPH_GRID = 24;
    private static final double GLYPH_SHARE_OF_TILE = 0.7;
    private static final double ARROW_LENGTH = 8;
    private static final double ARROW_HALF_WIDTH = 3.6;

    private static final Lettering LABEL = new Lettering("", 12, false, false);
    private static final Lettering SMALL = new Lettering("", 10, false, false);
    private static final Lettering BOLD = new Lettering("", 10, true, false);

    /** Each level shows what the one before it does, and more. */
    public enum Detail {
        TILES,
        GLYPHS,
        TEXT
    }

    private final Pen pen;
    private final boolean dark;
    private final boolean showsText;
    private final boolean showsGlyphs;

    public Painter(Pen pen, boolean dark, Detail detail) {
        this.pen = pen;
        this.dark = dark;
        showsText = detail == Detail.TEXT;
        showsGlyphs = detail != Detail.TILES;
    }

    /** Skips what lies outside the visible area. */
    public void paint(Graph graph, Set<Item> selection, Area visible) {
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

    /** Around all that is drawn, with labels and badges as wide as this pen sets them. */
    public Area extent(Graph graph) {
        Area extent = graph.bounds().orElse(new Area(0, 0, 0, 0));
        for (Node node : graph.nodes()) {
            for (String line : Node.lines(node.label())) {
                double width = pen.widthOf(line, LABEL);
                extent = extent.union(new Area(node.area().center().x() - width / 2, node.y(), width, 0));
            }
            for (Badge badge : node.badges()) {
                extent = extent.union(pill(badge, node));
            }
        }
        return extent;
    }

    public void arrow(Segment line, Edge.Stroke stroke, double width, Ink ink) {
        double length = line.length();
        if (length < ARROW_LENGTH) {
            return;
        }
        Point tip = line.end();
        Point base = line.at(1 - ARROW_LENGTH / length);
        Segment shaft = new Segment(line.start(), base);
        switch (stroke) {
            case DASHED -> pen.line(shaft, width, ink, 5, 5);
            case DOTTED -> pen.line(shaft, width, ink, 0.6, 4);
            case SOLID -> pen.line(shaft, width, ink);
        }
        double acrossX = (base.y() - tip.y()) * ARROW_HALF_WIDTH / ARROW_LENGTH;
        double acrossY = (tip.x() - base.x()) * ARROW_HALF_WIDTH / ARROW_LENGTH;
        pen.polygon(
                List.of(
                        tip,
                        new Point(base.x() + acrossX, base.y() + acrossY),
                        base.minus(new Point(acrossX, acrossY))),
                ink);
    }

    private void paint(Note note, boolean selected) {
        Area area = note.area();
        Note.Style style = note.style();
        Ink ink = style.paints().map(own -> Ink.of(own.text())).orElse(color(Colors.TEXT));
        Ink border = style.paints().map(own -> Ink.of(own.border())).orElse(color(Colors.NOTE_BORDER));
        Lettering lettering = new Lettering(style.font(), style.size(), style.bold(), style.italic());
        pen.fill(area, 4, style.paints().map(own -> Ink.of(own.card())).orElse(color(Colors.NOTE)));
        pen.outline(area, 4, selected ? 2 : 1, selected ? color(Colors.ACCENT) : border);
        double y = area.y() + Note.PADDING + style.lineHeight() / 2;
        for (String line : showsText ? note.text().lines().toList() : List.<String>of()) {
            Point left = new Point(area.x() + Note.PADDING, y);
            pen.textFrom(line, left, area.width() - Note.PADDING, lettering, ink);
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
        Ink color = color(Colors.of(style.tone()));
        if (selected) {
            arrow(line, Edge.Stroke.SOLID, 7, color(Colors.ACCENT).faded(0.3));
        }
        arrow(line, style.stroke(), 1.5, color);
        if (!showsText) {
            return;
        }
        Point middle = line.at(0.48);
        if (!style.tag().isEmpty()) {
            Area pill = pill(style.tag(), middle);
            pen.fill(pill, PILL_HEIGHT / 2, color(Colors.BACKGROUND).towards(color, 0.14));
            pen.text(style.tag(), middle, BOLD, color);
        }
        double y = middle.y()
                - SMALL_LINE_HEIGHT * (edge.label().size() - 1)
                - (style.tag().isEmpty() ? 10 : 15);
        for (String text : edge.label()) {
            textOverLines(text, new Point(middle.x(), y), SMALL, SMALL_LINE_HEIGHT, Colors.MUTED_TEXT);
            y += SMALL_LINE_HEIGHT;
        }
    }

    private void paint(Node node, boolean selected) {
        Area tile = node.area();
        if (selected) {
            pen.outline(tile.grown(3), TILE_RADIUS + 3, 2, color(Colors.ACCENT));
        }
        pen.fill(tile, TILE_RADIUS, Ink.of(node.icon().color()));
        if (showsGlyphs) {
            double size = tile.width() * GLYPH_SHARE_OF_TILE;
            Point corner = tile.center().minus(new Point(size / 2, size / 2));
            pen.path(node.icon().path(), corner, size / GLYPH_GRID, 1.8, Ink.WHITE);
        }
        if (showsText) {
            double y = node.labelArea().y() + Node.LINE_HEIGHT / 2.0 + 1;
            for (String line : Node.lines(node.label())) {
                Point center = new Point(tile.center().x(), y);
                textOverLines(line, center, LABEL, Node.LINE_HEIGHT, selected ? Colors.ACCENT : Colors.TEXT);
                y += Node.LINE_HEIGHT;
            }
        }
        node.badges().forEach(badge -> paint(badge, node, selected));
    }

    private void paint(Badge badge, Node node, boolean selected) {
        Ink color = color(Colors.of(badge.tone()));
        if (badge.place() == Node.Place.BELOW && !selected) {
            pen.outline(node.area().grown(3), TILE_RADIUS + 3, 2, color);
        }
        if (badge.text().isEmpty()) {
            return;
        }
        Area pill = pill(badge, node);
        pen.fill(pill.grown(1.5), PILL_HEIGHT / 2 + 1.5, color(Colors.BACKGROUND));
        pen.fill(pill, PILL_HEIGHT / 2, color);
        if (showsText) {
            pen.text(badge.text(), pill.center(), BOLD, color(Colors.BACKGROUND));
        }
    }

    private Area pill(Badge badge, Node node) {
        Area tile = node.area();
        double overhang = (pill(badge.text(), tile.center()).width() - PILL_HEIGHT) / 2;
        // A long text under a node at the left edge would start off the canvas.
        double middle = Math.max(tile.center().x(), Math.min(0, tile.x()) + overhang + PILL_HEIGHT);
        Point center = switch (badge.place()) {
            case TOP_LEFT -> new Point(tile.x() - overhang, tile.y() - 1);
            case TOP_RIGHT -> new Point(tile.right() + overhang, tile.y() - 1);
            case BOTTOM_RIGHT -> new Point(tile.right() + overhang - 2, tile.bottom() - 3);
            case BELOW -> new Point(middle, node.labelArea().bottom() + 12);
        };
        return pill(badge.text(), center);
    }

    private Area pill(String text, Point center) {
        double width = text.length() == 1 ? PILL_HEIGHT : pen.widthOf(text, BOLD) + 10;
        return new Area(center.x() - width / 2, center.y() - PILL_HEIGHT / 2, width, PILL_HEIGHT);
    }

    private void textOverLines(String text, Point center, Lettering lettering, double height, Colors ink) {
        double width = pen.widthOf(text, lettering) + 2;
        pen.fill(
                new Area(center.x() - width / 2, center.y() - height / 2 + 1, width, height - 1),
                0,
                color(Colors.BACKGROUND));
        pen.text(text, center, lettering, color(ink));
    }

    private Ink color(Colors shade) {
        return shade.in(dark);
    }
}
