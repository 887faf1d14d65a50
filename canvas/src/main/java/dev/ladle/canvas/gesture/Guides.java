package dev.ladle.canvas.gesture;

import dev.ladle.canvas.model.Node;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.Segment;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The rows and columns of the nodes that stay put, on which a dragged node catches. */
record Guides(List<Node> others, double reach) {
    private static final double REACH_IN_VIEW = 5;

    static final Guides NONE = new Guides(List.of(), 0);

    /** Only what is on view counts: catching on a node that cannot be seen would be a riddle. */
    static Guides of(Board board) {
        Viewport viewport = board.viewport().getValue();
        return new Guides(
                board.graph().getValue().nodes().stream()
                        .filter(node ->
                                !board.isSelected(node.item()) && node.area().touches(viewport.visible()))
                        .toList(),
                REACH_IN_VIEW / viewport.zoom());
    }

    /** The nearest x or y of another node, if one is in reach. */
    Optional<Integer> near(double wanted, ToIntFunction<Node> coordinate) {
        return others.stream()
                .map(coordinate::applyAsInt)
                .filter(other -> Math.abs(other - wanted) <= reach)
                .min(Comparator.comparingDouble(other -> Math.abs(other - wanted)));
    }

    /** From a node's middle to the nearest in its column, and to the nearest in its row. */
    List<Segment> lines(Point middle) {
        return Stream.<Predicate<Point>>of(other -> other.x() == middle.x(), other -> other.y() == middle.y())
                .flatMap(inLine -> others.stream()
                        .map(node -> node.area().center())
                        .filter(inLine)
                        .min(Comparator.comparingDouble(middle::distanceTo))
                        .stream())
                .map(other -> new Segment(middle, other))
                .toList();
    }
}
