package dev.ladle.canvas.gesture;

import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Placed;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Point;
import java.util.Comparator;
import java.util.Optional;

/** What the arrow keys do. */
public enum Arrows {
    LEFT(-1, 0),
    RIGHT(1, 0),
    UP(0, -1),
    DOWN(0, 1);

    private final int right;
    private final int down;

    Arrows(int right, int down) {
        this.right = right;
        this.down = down;
    }

    /** Selects the nearest node or note in this direction, or with nothing selected the one nearest to the top left. */
    public void walk(Board board) {
        next(board).ifPresent(board::focus);
    }

    /** Adds the nearest node or note in this direction to the selection. */
    public void extend(Board board) {
        next(board).ifPresent(item -> MoveGesture.toggle(board, item));
    }

    private Optional<Item> next(Board board) {
        Optional<Point> from = board.selectedArea().map(Area::center);
        Point start = from.orElse(new Point(0, 0));
        return board.graph()
                .getValue()
                .placed()
                .filter(placed -> !board.isSelected(placed.item()))
                .filter(placed -> from.isEmpty() || ahead(start, placed) > 0)
                .min(Comparator.comparingDouble(placed -> effort(start, placed)))
                .map(Placed::item);
    }

    /** Moves the selection by one square of the grid. */
    public void nudge(Board board) {
        int x = right * board.aids().get().grid();
        int y = down * board.aids().get().grid();
        board.selectedArea()
                .filter(area -> (x >= 0 || area.x() + x >= 0) && (y >= 0 || area.y() + y >= 0))
                .ifPresent(_ -> board.report(new Intent.Move(board.selection().getValue(), x, y)));
    }

    private double ahead(Point from, Placed placed) {
        Point offset = placed.area().center().minus(from);
        return offset.x() * right + offset.y() * down;
    }

    /** Going sideways counts more than going ahead. */
    private double effort(Point from, Placed placed) {
        return 3 * from.distanceTo(placed.area().center()) - 2 * ahead(from, placed);
    }
}
