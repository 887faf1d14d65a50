package dev.ladle.canvas.gesture;

import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Placed;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Point;
import java.util.Set;
import java.util.stream.Stream;

/** A drag over the background selects what its frame touches. */
final class MarqueeGesture implements Gesture {
    private final Board board;
    private final Point start;
    private final Set<Item> kept;
    private Area frame;

    MarqueeGesture(Board board, Point start, boolean adds) {
        this.board = board;
        this.start = start;
        kept = adds ? board.selection().getValue() : Set.of();
        frame = Area.between(start, start);
        board.select(kept);
    }

    @Override
    public void drag(Point view) {
        frame = Area.between(start, board.viewport().getValue().toGraph(view));
        Stream<Item> touched = board.graph()
                .getValue()
                .placed()
                .filter(placed -> placed.area().touches(frame))
                .map(Placed::item);
        board.select(Stream.concat(kept.stream(), touched).toList());
    }

    @Override
    public void sketch(Sketch sketch) {
        sketch.frame(frame);
    }
}
