package dev.ladle.canvas.gesture;

import dev.ladle.drawing.Point;

/** Pulls the whole picture along. */
final class PanGesture implements Gesture {
    private final Board board;
    private final Point start;
    private final Viewport before;

    PanGesture(Board board, Point start) {
        this.board = board;
        this.start = start;
        before = board.viewport().getValue();
    }

    @Override
    public void drag(Point view) {
        board.view(before.panned(view.x() - start.x(), view.y() - start.y()));
    }
}
