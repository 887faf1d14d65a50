package dev.ladle.canvas.gesture;

import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Node;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.Segment;
import java.util.Optional;

/** Draws an edge between one node and another. Without a drag, it adds the node to the selection or takes it out. */
final class ConnectGesture implements Gesture {
    private final Board board;
    private final Node anchor;
    private final boolean outward;
    private Optional<Point> pointer = Optional.empty();

    /** An outward edge starts at the anchor, and any other ends there. */
    ConnectGesture(Board board, Node anchor, boolean outward) {
        this.board = board;
        this.anchor = anchor;
        this.outward = outward;
    }

    @Override
    public void drag(Point view) {
        pointer = Optional.of(board.viewport().getValue().toGraph(view));
    }

    @Override
    public void finish() {
        if (pointer.isEmpty()) {
            MoveGesture.toggle(board, anchor.item());
        }
        other().map(Node::id)
                .map(other -> outward ? new Intent.Connect(anchor.id(), other) : new Intent.Connect(other, anchor.id()))
                .ifPresent(board::report);
    }

    @Override
    public void sketch(Sketch sketch) {
        Optional<Node> other = other();
        sketch.frame(other.orElse(anchor).area().grown(6));
        other.map(node -> node.area().center())
                .or(() -> pointer)
                .map(end -> new Segment(anchor.area().center(), end))
                .ifPresent(line -> sketch.arrow(outward ? line : line.reversed()));
    }

    private Optional<Node> other() {
        return pointer.flatMap(board.graph().getValue()::nodeAt)
                .filter(node -> !node.id().equals(anchor.id()));
    }
}
