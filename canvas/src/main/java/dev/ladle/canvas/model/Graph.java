package dev.ladle.canvas.model;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.Segment;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a canvas shows. Later nodes lie on top of earlier ones. */
public final class Graph {
    public static final Graph EMPTY = new Graph(List.of(), List.of(), List.of());

    private static final double EDGE_REACH = 6;

    private final List<Node> nodes;
    private final List<Edge> edges;
    private final List<Note> notes;
    private final Map<String, Node> nodesById = new HashMap<>();

    /** Edges that lack one of their nodes are left out. */
    public Graph(List<Node> nodes, List<Edge> edges, List<Note> notes) {
        this.nodes = List.copyOf(nodes);
        this.notes = List.copyOf(notes);
        nodes.forEach(node -> nodesById.putIfAbsent(node.id(), node));
        this.edges = edges.stream()
                .filter(edge -> nodesById.containsKey(edge.from()) && nodesById.containsKey(edge.to()))
                .toList();
    }

    public List<Node> nodes() {
        return nodes;
    }

    public List<Edge> edges() {
        return edges;
    }

    public List<Note> notes() {
        return notes;
    }

    public Optional<Node> node(String id) {
        return Optional.ofNullable(nodesById.get(id));
    }

    /** Nodes first, from the topmost, then notes. */
    public Stream<Placed> placed() {
        return Stream.concat(nodes.reversed().stream(), notes.reversed().stream());
    }

    public Stream<Item> items() {
        return Stream.concat(placed().map(Placed::item), edges.stream().map(Edge::item));
    }

    /** From the middle of one icon to the middle of the other. */
    public Segment line(Edge edge) {
        return new Segment(center(edge.from()), center(edge.to()));
    }

    public Optional<Node> nodeAt(Point point) {
        return nodes.reversed().stream()
                .filter(node -> node.area().grown(4).contains(point))
                .findFirst()
                .or(() -> nodes.reversed().stream()
                        .filter(node -> node.labelArea().contains(point))
                        .findFirst());
    }

    public Optional<Item> itemAt(Point point) {
        return nodeAt(point)
                .map(Node::item)
                .or(() -> edgeNear(point, EDGE_REACH).map(Edge::item))
                .or(() -> notes.reversed().stream()
                        .filter(note -> note.area().contains(point))
                        .map(Note::item)
                        .findFirst());
    }

    /** The edge that a node with its top left corner here would lie on. */
    public Optional<Edge> edgeUnder(double x, double y) {
        Point middle = new Point(x + Node.SIZE / 2.0, y + Node.SIZE / 2.0);
        return edgeNear(middle, Node.SIZE / 2.0 - 1)
                .filter(edge -> center(edge.from()).distanceTo(middle) > Node.SIZE
                        && center(edge.to()).distanceTo(middle) > Node.SIZE);
    }

    public boolean hasEdges(String node) {
        return edges.stream()
                .anyMatch(edge -> edge.from().equals(node) || edge.to().equals(node));
    }

    /** Around everything, labels included; absent if there is nothing. */
    public Optional<Area> bounds() {
        return Stream.concat(placed().map(Placed::area), nodes.stream().map(Node::labelArea))
                .reduce(Area::union);
    }

    public Graph moved(Set<Item> items, int right, int down) {
        return new Graph(
                nodes.stream()
                        .map(node -> items.contains(node.item()) ? node.moved(right, down) : node)
                        .toList(),
                edges,
                notes.stream()
                        .map(note -> items.contains(note.item()) ? note.moved(right, down) : note)
                        .toList());
    }

    private Optional<Edge> edgeNear(Point point, double reach) {
        return edges.stream()
                .filter(edge -> line(edge).distanceTo(point) <= reach)
                .min(Comparator.comparingDouble(edge -> line(edge).distanceTo(point)));
    }

    private Point center(String id) {
        return node(id).orElseThrow().area().center();
    }
}
