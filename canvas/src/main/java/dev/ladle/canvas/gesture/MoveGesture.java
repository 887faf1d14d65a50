package dev.ladle.canvas.gesture;

import dev.ladle.canvas.gesture.Press.Modifier;
import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Placed;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.Segment;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * A press on an item selects it, and a drag takes the selection along. The grabbed item catches on a guide or else on the
 * grid, and a lone node without edges can be dropped on an edge.
 */
final class MoveGesture implements Gesture {
    private final Board board;
    private final Item item;
    private final Point start;
    private final Modifier modifier;
    private final Optional<Area> grabbed;
    private final Guides guides;
    private boolean dragged;
    private int right;
    private int down;

    MoveGesture(Board board, Item item, Point start, Modifier modifier) {
        this.board = board;
        this.item = item;
        this.start = start;
        this.modifier = modifier;
        if (modifier == Modifier.SHORTCUT) {
            toggle(board, item);
        } else if (!board.isSelected(item)) {
            board.select(List.of(item));
        }
        grabbed = board.graph()
                .getValue()
                .placed()
                .filter(placed -> placed.item().equals(item) && board.isSelected(item))
                .map(Placed::area)
                .findFirst();
        guides = item instanceof Item.OfNode
                        && modifier != Modifier.ALT
                        && board.aids().get().guides()
                ? Guides.of(board)
                : Guides.NONE;
    }

    static void toggle(Board board, Item item) {
        Set<Item> items = new LinkedHashSet<>(board.selection().getValue());
        if (!items.remove(item)) {
            items.add(item);
        }
        board.select(items);
    }

    @Override
    public void drag(Point view) {
        dragged = true;
        Point offset = board.viewport().getValue().toGraph(view).minus(start);
        grabbed.ifPresent(area -> {
            Area all = board.selectedArea().orElse(area);
            right = distance(area.x(), offset.x(), all.x(), Node::x);
            down = distance(area.y(), offset.y(), all.y(), Node::y);
        });
    }

    @Override
    public void finish() {
        if (right != 0 || down != 0) {
            Intent.Move move = new Intent.Move(board.selection().getValue(), right, down);
            board.report(edgeToSplit()
                    .<Intent>map(edge -> new Intent.Split(
                            move, board.selectedNodes().getFirst().id(), edge.item()))
                    .orElse(move));
        } else if (!dragged && modifier != Modifier.SHORTCUT) {
            board.select(List.of(item));
            if (item instanceof Item.OfEdge edge) {
                board.report(new Intent.Click(edge));
            }
        }
    }

    @Override
    public void sketch(Sketch sketch) {
        grabbed.filter(_ -> dragged)
                .map(Area::center)
                .map(from -> new Point(from.x() + right, from.y() + down))
                .ifPresent(middle -> edgeToSplit()
                        .map(board.graph().getValue()::line)
                        .ifPresentOrElse(
                                line -> {
                                    sketch.arrow(new Segment(line.start(), middle));
                                    sketch.arrow(new Segment(middle, line.end()));
                                },
                                () -> guides.lines(middle).forEach(sketch::guide)));
    }

    @Override
    public Graph preview(Graph graph) {
        return graph.moved(board.selection().getValue(), right, down);
    }

    private Optional<Edge> edgeToSplit() {
        Graph graph = board.graph().getValue();
        boolean loose = item instanceof Item.OfNode(String id)
                && board.selection().getValue().size() == 1
                && !graph.hasEdges(id);
        return grabbed.filter(_ -> loose).flatMap(area -> graph.edgeUnder(area.x() + right, area.y() + down));
    }

    /** Stops where the first of the selection would leave the canvas. */
    private int distance(double from, double offset, double first, ToIntFunction<Node> coordinate) {
        double wanted = from + offset;
        double to = modifier == Modifier.ALT
                ? wanted
                : guides.near(wanted, coordinate)
                        .orElseGet(() -> board.aids().get().snap(wanted));
        return (int) Math.max(to - from, Math.min(0, -first));
    }
}
