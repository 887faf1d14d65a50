package dev.ladle.analysis.chart;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * A bar, dot, slice or cell, for hover and click.
 *
 * @param category its index in the chart, or {@link #OTHER}; the same goes for the series
 * @param text its names and its value, on several lines
 */
public record Mark(int category, int series, String text, Shape shape) {
    /** Stands for several that were merged. */
    public static final int OTHER = -1;

    public sealed interface Shape {
        /** Zero within the shape. */
        double distanceTo(Point point);

        Point center();

        List<Point> outline();
    }

    record Box(Area area) implements Shape {
        @Override
        public double distanceTo(Point point) {
            return point.distanceTo(new Point(
                    Math.clamp(point.x(), area.x(), area.right()), Math.clamp(point.y(), area.y(), area.bottom())));
        }

        @Override
        public Point center() {
            return area.center();
        }

        @Override
        public List<Point> outline() {
            Point first = new Point(area.x(), area.y());
            return List.of(
                    first,
                    new Point(area.right(), area.y()),
                    new Point(area.right(), area.bottom()),
                    new Point(area.x(), area.bottom()),
                    first);
        }
    }

    record Dot(Point center) implements Shape {
        @Override
        public double distanceTo(Point point) {
            return center.distanceTo(point);
        }

        @Override
        public List<Point> outline() {
            return new Slice(center, 6, 0, 1).outline();
        }
    }

    /** From and to are shares of a turn, clockwise from the top. */
    record Slice(Point hub, double radius, double from, double to) implements Shape {
        private static final int CORNERS_IN_A_TURN = 180;

        @Override
        public double distanceTo(Point point) {
            double turn = (Math.atan2(point.x() - hub.x(), hub.y() - point.y()) / Math.TAU + 1) % 1;
            return turn >= from && turn <= to ? Math.max(0, hub.distanceTo(point) - radius) : Double.POSITIVE_INFINITY;
        }

        @Override
        public Point center() {
            return whole() ? hub : at((from + to) / 2, radius * 0.68);
        }

        @Override
        public List<Point> outline() {
            int steps = (int) Math.ceil((to - from) * CORNERS_IN_A_TURN) + 1;
            List<Point> corners = new ArrayList<>();
            for (int i = 0; i <= steps; i++) {
                corners.add(at(from + (to - from) * i / steps, radius));
            }
            if (!whole()) {
                corners.addFirst(hub);
                corners.add(hub);
            }
            return corners;
        }

        private boolean whole() {
            return to - from >= 1;
        }

        private Point at(double turn, double distance) {
            return new Point(
                    hub.x() + distance * Math.sin(turn * Math.TAU), hub.y() - distance * Math.cos(turn * Math.TAU));
        }
    }
}
