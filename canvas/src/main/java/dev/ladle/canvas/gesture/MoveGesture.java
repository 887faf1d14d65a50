package dev.ladle.canvas.gesture;

import dev.ladle.canvas.gesture.Press.Modifier;
import dev.ladle.canvas.layout.AutoLayout;
import dev.ladle.canvas.model.Area;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Placed;
import dev.ladle.canvas.model.Point;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A press on an item selects it, and a drag takes the selection along. The grabbed item snaps to the grid. */
final class MoveGesture implements Gesture {
    private final Board board;
    private final Item item;
    private final Point start;
    private final Modifier modifier;
    private final Optional<Area> grabbed;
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
            right = distance(area.x(), offset.x(), all.x());
            down = distance(area.y(), offset.y(), all.y());
        });
    }

    @Override
    public void finish() {
        if (right != 0 || down != 0) {
            board.report(new Intent.Move(board.selection().getValue(), right, down));
        } else if (!dragged && modifier != Modifier.SHORTCUT) {
            board.select(List.of(item));
        }
    }

    @Override
    public Graph preview(Graph graph) {
        return graph.moved(board.selection().getValue(), right, down);
    }

    /** Stops where the first of the selection would leave the canvas. */
    private int distance(double from, double offset, double first) {
        double to = modifier == Modifier.ALT ? from + offset : AutoLayout.snap(from + offset);
        return (int) Math.max(to - from, Math.min(0, -first));
    }
}
