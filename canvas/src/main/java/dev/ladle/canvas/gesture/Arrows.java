package dev.ladle.canvas.gesture;

import dev.ladle.canvas.layout.AutoLayout;
import dev.ladle.canvas.model.Area;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Point;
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

    /** Selects the nearest node in this direction, or with nothing selected the one nearest to the top left. */
    public void walk(Board board) {
        Optional<Point> from = board.selectedArea().map(Area::center);
        Point start = from.orElse(new Point(0, 0));
        board.graph().getValue().nodes().stream()
                .filter(node -> from.isEmpty() || ahead(start, node) > 0)
                .min(Comparator.comparingDouble(node -> effort(start, node)))
                .ifPresent(node -> board.focus(node.item()));
    }

    /** Moves the selection by one square of the grid. */
    public void nudge(Board board) {
        int x = right * AutoLayout.GRID;
        int y = down * AutoLayout.GRID;
        board.selectedArea()
                .filter(area -> (x >= 0 || area.x() + x >= 0) && (y >= 0 || area.y() + y >= 0))
                .ifPresent(_ -> board.report(new Intent.Move(board.selection().getValue(), x, y)));
    }

    private double ahead(Point from, Node node) {
        Point offset = node.area().center().minus(from);
        return offset.x() * right + offset.y() * down;
    }

    /** Going sideways counts more than going ahead. */
    private double effort(Point from, Node node) {
        return 3 * from.distanceTo(node.area().center()) - 2 * ahead(from, node);
    }
}
