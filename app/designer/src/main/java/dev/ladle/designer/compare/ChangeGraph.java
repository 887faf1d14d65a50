package dev.ladle.designer.compare;

import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Note;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.compare.Change;
import dev.ladle.engine.compare.Comparison;
import dev.ladle.engine.compare.Verdict;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.icons.Tint;
import dev.ladle.picture.Diagram;
import dev.ladle.picture.JobDiagram;
import dev.ladle.picture.Overlay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The new document's graph with what was removed put back in. Each change has a colour, a sign and a word. */
final class ChangeGraph {
    /** Room for a node's name and caption. */
    private static final int CLEARANCE = 44;

    private final Comparison comparison;
    private final Graph before;
    private final Graph after;
    private final List<Node> nodes;
    private final List<Edge> edges = new ArrayList<>();
    private final List<Note> notes;
    private final Overlay captions = new Overlay();
    private final Map<Item, Edge> oldEdges = new HashMap<>();
    private final Map<Item, Edge> newEdges = new HashMap<>();
    private final IdentityHashMap<Change, Item> items = new IdentityHashMap<>();

    ChangeGraph(Comparison comparison) {
        this.comparison = comparison;
        before = Diagram.of(comparison.before()).graph();
        after = Diagram.of(comparison.after()).graph();
        before.edges().forEach(edge -> oldEdges.putIfAbsent(edge.item(), edge));
        after.edges().forEach(edge -> newEdges.putIfAbsent(edge.item(), edge));
        nodes = new ArrayList<>(after.nodes());
        notes = new ArrayList<>(after.notes());
        for (Change change : comparison.parts()) {
            switch (change.part().sort()) {
                case STEP, ENTRY -> addNode(change);
                case HOP -> addHop(change);
                case NOTE -> addNote(change);
                default -> {}
            }
        }
    }

    Graph graph() {
        return captions.on(new Graph(nodes, edges, notes));
    }

    Optional<Item> itemOf(Change change) {
        return Optional.ofNullable(items.get(change));
    }

    static Tone toneOf(Verdict verdict) {
        return switch (verdict) {
            case SAME -> Tone.FAINT;
            case ADDED -> Tone.SUCCESS;
            case REMOVED -> Tone.DANGER;
            case RENAMED -> Tone.ACCENT;
            case CHANGED -> Tone.WARNING;
        };
    }

    private void addNode(Change change) {
        String id = idOf(change.part().nodes().getFirst());
        items.put(change, new Item.OfNode(id));
        if (change.verdict() == Verdict.REMOVED) {
            before.node(id).map(this::ghostOf).ifPresent(nodes::add);
        }
        if (change.verdict() != Verdict.SAME) {
            boolean both =
                    change.verdict() == Verdict.RENAMED && !change.differences().isEmpty();
            captions.state(id, toneOf(change.verdict()), change.verdict().caption() + (both ? ", changed" : ""));
        }
    }

    /** Grey, and below whatever has taken its place. */
    private Node ghostOf(Node node) {
        Node.Icon grey = new Node.Icon(node.icon().path(), Tint.UNKNOWN.color());
        for (int y = node.y(); ; y += CLEARANCE) {
            Node ghost = new Node(node.id(), node.label(), node.x(), y, grey, List.of(), "");
            if (nodes.stream().noneMatch(other -> other.area().grown(CLEARANCE).touches(ghost.area()))) {
                return ghost;
            }
        }
    }

    private void addHop(Change change) {
        boolean gone = change.verdict() == Verdict.REMOVED;
        List<EntryId> ends = change.part().nodes();
        Edge edge = (gone ? oldEdges : newEdges).get(itemOf(ends));
        if (edge == null) {
            return;
        }
        Item.OfEdge item = itemOf(gone ? ends.stream().map(comparison::now).toList() : ends);
        items.put(change, item);
        // The usual colours of hops would be taken for changes, so only their strokes and words stay.
        Edge.Style style = edge.style();
        Tone tone = change.verdict() == Verdict.SAME && style.tone() != Tone.FAINT
                ? Tone.NEUTRAL
                : toneOf(change.verdict());
        String tag = change.verdict() == Verdict.SAME
                ? style.tag()
                : change.verdict().caption() + (style.tag().isEmpty() ? "" : ": " + style.tag());
        Edge marked = new Edge(
                item.from(),
                item.to(),
                new Edge.Style(tone, gone ? Edge.Stroke.DOTTED : style.stroke(), tag),
                List.of());
        edges.add(gone ? 0 : edges.size(), marked);
    }

    private void addNote(Change change) {
        boolean gone = change.verdict() == Verdict.REMOVED;
        Note note = (gone ? before : after).notes().get(change.part().index());
        int index = gone ? notes.size() : note.index();
        items.put(change, new Item.OfNote(index));
        Note marked =
                new Note(index, change.verdict().caption() + "\n" + note.text(), note.x(), note.y(), note.style());
        if (gone) {
            notes.add(marked);
        } else if (change.verdict() != Verdict.SAME) {
            notes.set(index, marked);
        }
    }

    private Item.OfEdge itemOf(List<EntryId> ends) {
        return new Item.OfEdge(idOf(ends.getFirst()), idOf(ends.getLast()));
    }

    private String idOf(EntryId node) {
        return comparison.after() instanceof Job ? JobDiagram.idOf(node) : node.name();
    }
}
