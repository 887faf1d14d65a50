package dev.ladle.designer.editor;

import dev.ladle.canvas.layout.AutoLayout;
import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Note;
import dev.ladle.designer.diagram.NodeType;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Point;
import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.HopRole;
import dev.ladle.engine.edit.Move;
import dev.ladle.engine.edit.RemoveHop;
import dev.ladle.engine.edit.RemoveNotes;
import dev.ladle.engine.edit.SetDistribution;
import dev.ladle.picture.JobDiagram;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Turns what is done on the canvas and in the palette into edits of one document. */
public record CanvasEdits(Editor editor) {
    private static final int FIRST_PLACE = 6 * AutoLayout.GRID;
    private static final int COLUMN = 10 * AutoLayout.GRID;
    private static final int ROW = 6 * AutoLayout.GRID;

    /** One way to draw a hop, as a menu offers it. */
    public record HopChoice(String label, Edit edit) {}

    public void move(Intent.Move move) {
        move(List.of(move));
    }

    public void move(List<Intent.Move> moves) {
        editor.apply(moving(moves));
    }

    public void split(Intent.Split split) {
        Move move = moving(List.of(split.move()));
        Edit hop = graphEdits().split(split.edge(), split.node());
        editor.apply(canLeadTo(split.node()) ? Edit.all(hop.label(), List.of(move, hop)) : move);
    }

    public void toggle(Item.OfEdge edge) {
        graphEdits().link(edge).ifPresent(link -> editor.apply(graphEdits().enable(edge, !link.enabled())));
    }

    /** The first y, from this one down, at which a step would not crowd another. */
    public int freeRow(int x, int y) {
        int row = y;
        while (isTaken(editor.board().graph().getValue().nodes(), x, row)) {
            row += ROW;
        }
        return row;
    }

    private Move moving(List<Intent.Move> moves) {
        Map<Item, Move.Place> places = new HashMap<>();
        editor.diagram()
                .anchors()
                .forEach(anchor -> places.putIfAbsent(new Item.OfNode(anchor.nodeId()), anchor.place()));
        for (Note note : editor.board().graph().getValue().notes()) {
            places.put(note.item(), new Move.Place(Move.Target.NOTE, note.index(), note.x(), note.y()));
        }
        return Move.dragging(moves.stream()
                .flatMap(move -> move.items().stream()
                        .map(places::get)
                        .filter(Objects::nonNull)
                        .map(old -> new Move.Place(
                                old.target(), old.index(), old.x() + move.right(), old.y() + move.down())))
                .toList());
    }

    public boolean canDeleteSelection() {
        return !editor.board().selection().getValue().isEmpty();
    }

    public void deleteSelection() {
        if (!canDeleteSelection()) {
            return;
        }
        List<Edit> edits = new ArrayList<>();
        List<String> steps = new ArrayList<>();
        List<Integer> notes = new ArrayList<>();
        for (Item item : editor.board().selection().getValue()) {
            switch (item) {
                case Item.OfEdge edge -> edits.add(graphEdits().disconnect(edge));
                case Item.OfNode(String name) -> steps.add(name);
                case Item.OfNote(int index) -> notes.add(index);
            }
        }
        if (!steps.isEmpty()) {
            edits.add(graphEdits().remove(steps));
        }
        edits.add(new RemoveNotes(notes));
        // A note goes by its index, which the next note would inherit along with the selection.
        editor.board().select(List.of());
        editor.apply(Edit.all("Delete", edits));
    }

    /** A step that lands on a hop splits it. */
    public void add(NodeType type, int x, int y) {
        Optional<Edge> under = editor.board().graph().getValue().edgeUnder(x, y);
        add(type, x, y, name -> under.map(hop -> graphEdits().split(hop.item(), name)));
    }

    /** On the selected hop if there is one, and else as {@link #append} does. */
    public void insert(NodeType type) {
        Graph graph = editor.board().graph().getValue();
        graph.edges().stream()
                .filter(edge -> editor.board().isSelected(edge.item()))
                .findFirst()
                .ifPresentOrElse(
                        hop -> {
                            Point middle = graph.line(hop).at(0.5);
                            add(
                                    type,
                                    (int) middle.x() - Node.SIZE / 2,
                                    (int) middle.y() - Node.SIZE / 2,
                                    name -> Optional.of(graphEdits().split(hop.item(), name)));
                        },
                        () -> append(type));
    }

    /** Beside the selected step, or else the last one, with a hop from it. An input follows only a selected one. */
    public void append(NodeType type) {
        List<Node> nodes = editor.board().graph().getValue().nodes();
        Optional<Node> previous = editor.selectedNodes().reversed().stream()
                .findFirst()
                .flatMap(editor.board().graph().getValue()::node)
                .or(() -> nodes.reversed().stream().findFirst().filter(_ -> !type.isInput()));
        int x = previous.map(node -> editor.board().aids().get().snap(node.x() + COLUMN))
                .orElse(FIRST_PLACE);
        int y = previous.map(Node::y).orElse(FIRST_PLACE);
        add(type, x, freeRow(x, y), name -> previous.map(from -> graphEdits().connect(from.id(), name)));
    }

    /** A step's first plain hop is no question; a second one may share the rows, copy them, or take the errors. */
    public List<HopChoice> hopChoices(String from, String to) {
        return editor.transformation()
                .map(flow -> hopChoices(flow, from, to))
                .orElseGet(() -> List.of(new HopChoice("Hop", graphEdits().connect(from, to))));
    }

    private static List<HopChoice> hopChoices(Transformation transformation, String from, String to) {
        if (FlowOrder.leadsTo(transformation, to, from)) {
            // A loop is refused in every role, so there is nothing to ask.
            return List.of(new HopChoice(HopRole.MAIN.label(), new AddHop(from, to)));
        }
        List<HopRole> roles = HopRole.offered(transformation, from, to);
        boolean branches = transformation.nextSteps(from).stream()
                .anyMatch(next -> !next.equals(to) && !transformation.isErrorHop(from, next));
        List<HopChoice> choices = new ArrayList<>();
        for (HopRole role : roles) {
            AddHop hop = new AddHop(from, to, role);
            if (role.equals(HopRole.MAIN) && branches) {
                Distribution now = transformation.requireStep(from).distribution();
                Distribution dealing = now == Distribution.COPY ? Distribution.ROUND_ROBIN : now;
                choices.add(sharing("Main output, distributing the rows", hop, dealing));
                choices.add(sharing("Main output, copying the rows", hop, Distribution.COPY));
            } else {
                choices.add(new HopChoice(role.label(), hop));
            }
        }
        return !branches && roles.equals(List.of(HopRole.MAIN, HopRole.ERROR)) ? choices.subList(0, 1) : choices;
    }

    /** The roles that a hop can be given in place of the one it has. */
    public List<HopChoice> roleChoices(String from, String to) {
        return HopRole.offered(editor.transformation().orElseThrow(), from, to).stream()
                .map(role -> new HopChoice(
                        role.label(),
                        Edit.all("Change hop", List.of(new RemoveHop(from, to), new AddHop(from, to, role)))))
                .toList();
    }

    private static HopChoice sharing(String label, AddHop hop, Distribution distribution) {
        return new HopChoice(label, Edit.all(hop.label(), List.of(hop, new SetDistribution(hop.from(), distribution))));
    }

    private static boolean isTaken(List<Node> nodes, int x, int y) {
        Area room = new Area(x, y, Node.SIZE, Node.SIZE).grown(Node.SIZE);
        return nodes.stream().anyMatch(node -> node.area().touches(room));
    }

    private void add(NodeType type, int x, int y, Function<String, Optional<Edit>> wiring) {
        GraphEdits.Addition added = graphEdits().add(type, x, y);
        Edit node = added.edit();
        editor.apply(wiring.apply(added.id())
                .filter(_ -> type.takesHops())
                .map(hops -> Edit.all(node.label(), List.of(node, hops)))
                .orElse(node));
        editor.board().graph().getValue().node(added.id()).map(Node::item).ifPresent(editor.board()::focus);
    }

    private boolean canLeadTo(String node) {
        return editor.job()
                .flatMap(job -> JobDiagram.entryOf(job, node))
                .filter(JobEntry::isStart)
                .isEmpty();
    }

    private GraphEdits graphEdits() {
        return GraphEdits.of(editor.document());
    }
}
