package dev.ladle.designer.cluster;

import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.cluster.Place;
import dev.ladle.picture.Overlay;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows under each step where a clustered run puts it, and in its tooltip why. */
public final class PlacementOverlay {
    private PlacementOverlay() {}

    /** A step that has a caption already, such as its failure, gets its place before that one. */
    public static Graph on(Graph graph, Map<String, Place> places) {
        Overlay overlay = new Overlay();
        for (Node node : graph.nodes()) {
            Place place = places.get(node.id());
            if (place != null) {
                overlay.remark(node.id(), "In a clustered run - " + place.describe());
                if (node.badges().stream().noneMatch(badge -> badge.place() == Node.Place.BELOW)) {
                    Tone tone = place.way() == Place.Way.DRIVER ? Tone.NEUTRAL : Tone.ACCENT;
                    overlay.state(node.id(), tone, place.way().label());
                }
            }
        }
        if (places.isEmpty()) {
            return graph;
        }
        List<Node> nodes = graph.nodes().stream()
                .map(node -> prefixed(node, places.get(node.id())))
                .toList();
        return overlay.on(new Graph(nodes, graph.edges(), graph.notes()));
    }

    private static Node prefixed(Node node, @Nullable Place place) {
        if (place == null) {
            return node;
        }
        List<Node.Badge> badges = node.badges().stream()
                .map(badge -> badge.place() == Node.Place.BELOW
                        ? new Node.Badge(
                                badge.place(), badge.tone(), place.way().label() + ": " + badge.text())
                        : badge)
                .toList();
        return new Node(node.id(), node.label(), node.x(), node.y(), node.icon(), badges, node.tooltip());
    }
}
