package dev.ladle.canvas.gesture;

import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Point;
import dev.ladle.canvas.model.Segment;
import java.util.Optional;

/** Draws an edge from one node to another. Without a drag, it adds the node to the selection or takes it out. */
final class ConnectGesture implements Gesture {
    private final Board board;
    private final Node source;
    private Optional<Point> pointer = Optional.empty();

    ConnectGesture(Board board, Node source) {
        this.board = board;
        this.source = source;
    }

    @Override
    public void drag(Point view) {
        pointer = Optional.of(board.viewport().getValue().toGraph(view));
    }

    @Override
    public void finish() {
        if (pointer.isEmpty()) {
            MoveGesture.toggle(board, source.item());
        }
        target().ifPresent(target -> board.report(new Intent.Connect(source.id(), target.id())));
    }

    @Override
    public void sketch(Sketch sketch) {
        Optional<Node> target = target();
        target.ifPresent(node -> sketch.frame(node.area().grown(6)));
        target.map(node -> node.area().center())
                .or(() -> pointer)
                .ifPresent(end -> sketch.arrow(new Segment(source.area().center(), end)));
    }

    private Optional<Node> target() {
        return pointer.flatMap(board.graph().getValue()::nodeAt)
                .filter(node -> !node.id().equals(source.id()));
    }
}
