package dev.ladle.designer.editing;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.GraphEdits;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.edit.Edit;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of many hops at once. */
public record Wiring(GraphEdits edits) {
    public Wiring(Document document) {
        this(GraphEdits.of(document));
    }

    public Edit detaching(Collection<String> nodes) {
        return Edit.all(
                "Detach",
                hops().filter(hop -> nodes.contains(hop.from()) || nodes.contains(hop.to()))
                        .map(edits::disconnect)
                        .toList());
    }

    public Edit flipping(Item.OfEdge hop) {
        return Edit.all("Flip hop", List.of(edits.disconnect(hop), edits.connect(hop.to(), hop.from())));
    }

    /** The hops that have both ends among the nodes. */
    public Edit enablingBetween(Collection<String> nodes, boolean enabled) {
        return enabling(hop -> nodes.contains(hop.from()) && nodes.contains(hop.to()), enabled);
    }

    /** The hop and all that follow it, disabled ones included. */
    public Edit enablingFrom(Item.OfEdge first, boolean enabled) {
        Map<String, List<Item.OfEdge>> leaving = hops().collect(Collectors.groupingBy(Item.OfEdge::from));
        Set<String> reached = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(first.to()));
        while (!waiting.isEmpty()) {
            String node = waiting.remove();
            if (reached.add(node)) {
                leaving.getOrDefault(node, List.of()).forEach(hop -> waiting.add(hop.to()));
            }
        }
        return enabling(hop -> hop.equals(first) || reached.contains(hop.from()), enabled);
    }

    private Edit enabling(Predicate<Item.OfEdge> meant, boolean enabled) {
        return Edit.all(
                enabled ? "Enable hops" : "Disable hops",
                hops().filter(meant).map(hop -> edits.enable(hop, enabled)).toList());
    }

    private Stream<Item.OfEdge> hops() {
        return edits.links().stream().map(GraphEdits.Link::edge);
    }
}
