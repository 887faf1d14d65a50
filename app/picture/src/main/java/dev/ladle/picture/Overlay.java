package dev.ladle.picture;

import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Tone;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Captions and state colours to lay over a graph, such as those of a run. A node's id is its step's name, or {@link
 * JobDiagram#idOf} its entry. Ids that the graph lacks are passed over.
 */
public final class Overlay {
    private final Map<String, Marks> marks = new HashMap<>();
    private final Map<Item, List<String>> hopCaptions = new HashMap<>();

    /** A ring around the tile, and under the name the start of the caption, which may be empty. */
    public Overlay state(String node, Tone tone, String caption) {
        return badge(node, Node.Place.BELOW, tone, caption);
    }

    public Overlay badge(String node, Node.Place place, Tone tone, String text) {
        marksOf(node).badge(place, tone, text);
        return this;
    }

    /** Adds a line to the tooltip that the designer shows. */
    public Overlay remark(String node, String text) {
        marksOf(node).remark(text);
        return this;
    }

    public Overlay hopCaption(String from, String to, List<String> lines) {
        hopCaptions.put(new Item.OfEdge(from, to), List.copyOf(lines));
        return this;
    }

    public Graph on(Graph graph) {
        return new Graph(
                graph.nodes().stream().map(this::marked).toList(),
                graph.edges().stream().map(this::marked).toList(),
                graph.notes());
    }

    private Node marked(Node node) {
        Marks own = marks.get(node.id());
        return own == null ? node : own.over(node);
    }

    private Edge marked(Edge edge) {
        return new Edge(edge.from(), edge.to(), edge.style(), hopCaptions.getOrDefault(edge.item(), edge.label()));
    }

    private Marks marksOf(String node) {
        return marks.computeIfAbsent(node, _ -> new Marks());
    }
}
