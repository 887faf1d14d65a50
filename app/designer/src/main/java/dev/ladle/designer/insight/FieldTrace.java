package dev.ladle.designer.insight;

import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.check.Lineage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Marks on the canvas the way that a field has come.
 *
 * @param names what each step on the way calls it
 */
record FieldTrace(String field, Map<String, String> names, List<String> origins) implements UnaryOperator<Graph> {
    static FieldTrace of(Lineage lineage, String step, String field) {
        Map<String, String> names = new HashMap<>();
        lineage.trace(step, field).forEach(place -> names.putIfAbsent(place.step(), place.field()));
        return new FieldTrace(
                field,
                names,
                lineage.origins(step, field).stream()
                        .map(Lineage.Place::step)
                        .distinct()
                        .toList());
    }

    String summary() {
        return origins.isEmpty()
                ? "Only a run tells where '" + field + "' comes from"
                : "'" + field + "' comes from '" + String.join("' and '", origins) + "'";
    }

    @Override
    public Graph apply(Graph graph) {
        return new Graph(
                graph.nodes().stream().map(this::marked).toList(),
                graph.edges().stream().map(this::marked).toList(),
                graph.notes());
    }

    private Node marked(Node node) {
        String name = names.get(node.id());
        if (name == null) {
            return node;
        }
        Node.Badge mark =
                new Node.Badge(Node.Place.BELOW, origins.contains(node.id()) ? Tone.SUCCESS : Tone.ACCENT, name);
        List<Node.Badge> badges = Stream.concat(
                        node.badges().stream().filter(badge -> badge.place() != mark.place()), Stream.of(mark))
                .toList();
        return new Node(node.id(), node.label(), node.x(), node.y(), node.icon(), badges, node.tooltip());
    }

    private Edge marked(Edge edge) {
        boolean onTheWay =
                names.containsKey(edge.from()) && names.containsKey(edge.to()) && !origins.contains(edge.to());
        Edge.Style style = new Edge.Style(
                onTheWay ? Tone.ACCENT : Tone.FAINT,
                edge.style().stroke(),
                edge.style().tag());
        return new Edge(edge.from(), edge.to(), style, edge.label());
    }
}
