package dev.ladle.designer.cluster;

import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.cluster.Place;
import dev.ladle.picture.Overlay;
import java.util.Map;

/** Shows under each step where a clustered run puts it, and in its tooltip why. */
public final class PlacementOverlay {
    private PlacementOverlay() {}

    /** A step that has a caption already, such as its failure, keeps that one. */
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
        return places.isEmpty() ? graph : overlay.on(graph);
    }
}
