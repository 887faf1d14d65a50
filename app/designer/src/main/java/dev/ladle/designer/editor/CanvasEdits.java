package dev.ladle.designer.editor;

import dev.ladle.canvas.layout.AutoLayout;
import dev.ladle.canvas.model.Area;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Note;
import dev.ladle.designer.diagram.Diagram;
import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.HopRole;
import dev.ladle.engine.edit.Move;
import dev.ladle.engine.edit.RemoveHop;
import dev.ladle.engine.edit.RemoveNotes;
import dev.ladle.engine.edit.RemoveSteps;
import dev.ladle.engine.edit.SetDistribution;
import dev.ladle.engine.settings.StepType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns what is done on the canvas and in the palette into edits of one document. */
public record CanvasEdits(Editor editor) {
    private static final int FIRST_PLACE = 6 * AutoLayout.GRID;
    private static final int COLUMN = 10 * AutoLayout.GRID;
    private static final int ROW = 6 * AutoLayout.GRID;

    /** One way to draw a hop, as a menu offers it. */
    public record HopChoice(String label, Edit edit) {}

    public void move(Intent.Move move) {
        List<Move.Place> places = new ArrayList<>();
        for (Diagram.Anchor anchor : editor.diagram().anchors()) {
            Move.Place old = anchor.place();
            if (move.items().contains(new Item.OfNode(anchor.nodeId()))) {
                places.add(new Move.Place(old.target(), old.index(), old.x() + move.right(), old.y() + move.down()));
            }
        }
        for (Note note : editor.board().graph().getValue().notes()) {
            if (move.items().contains(note.item())) {
                places.add(new Move.Place(
                        Move.Target.NOTE, note.index(), note.x() + move.right(), note.y() + move.down()));
            }
        }
        editor.apply(Move.dragging(places));
    }

    /** Of a job, only the notes can be deleted. */
    public boolean canDeleteSelection() {
        Set<Item> items = editor.board().selection().getValue();
        return !items.isEmpty()
                && (editor.transformation().isPresent() || items.stream().allMatch(Item.OfNote.class::isInstance));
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
                case Item.OfEdge(String from, String to) -> edits.add(new RemoveHop(from, to));
                case Item.OfNode(String name) -> steps.add(name);
                case Item.OfNote(int index) -> notes.add(index);
            }
        }
        if (!steps.isEmpty()) {
            edits.add(new RemoveSteps(steps));
        }
        edits.add(new RemoveNotes(notes));
        // A note goes by its index, which the next note would inherit along with the selection.
        editor.board().select(List.of());
        editor.apply(Edit.all("Delete", edits));
    }

    public void add(StepType type, int x, int y) {
        add(type, x, y, Optional.empty());
    }

    /** Beside the selected step, or else the last one, with a hop from it. */
    public void append(StepType type) {
        List<Node> nodes = editor.board().graph().getValue().nodes();
        Optional<Node> previous = editor.selectedStep()
                .flatMap(editor.board().graph().getValue()::node)
                .or(() -> nodes.reversed().stream().findFirst());
        int x = previous.map(node -> AutoLayout.snap(node.x() + COLUMN)).orElse(FIRST_PLACE);
        int y = previous.map(Node::y).orElse(FIRST_PLACE);
        while (isTaken(nodes, x, y)) {
            y += ROW;
        }
        add(type, x, y, previous.map(Node::id));
    }

    /** A step's first plain hop is no question; a second one may share the rows, copy them, or take the errors. */
    public List<HopChoice> hopChoices(String from, String to) {
        return editor.transformation().map(flow -> hopChoices(flow, from, to)).orElse(List.of());
    }

    private static List<HopChoice> hopChoices(Transformation transformation, String from, String to) {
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

    private void add(StepType type, int x, int y, Optional<String> previous) {
        editor.transformation().ifPresent(transformation -> {
            AddStep step = AddStep.to(transformation, type, x, y);
            editor.apply(previous.map(from -> Edit.all(step.label(), List.of(step, new AddHop(from, step.name()))))
                    .orElse(step));
            editor.board().focus(new Item.OfNode(step.name()));
        });
    }
}
