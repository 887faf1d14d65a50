package dev.ladle.drawing;

/** A straight line. Places along it are fractions: 0 is the start and 1 the end. */
public record Segment(Point start, Point end) {
    public double length() {
        return start.distanceTo(end);
    }

    public Point at(double fraction) {
        return new Point(start.x() + fraction * (end.x() - start.x()), start.y() + fraction * (end.y() - start.y()));
    }

    public Segment reversed() {
        return new Segment(end, start);
    }

    public double distanceTo(Point point) {
        Point along = end.minus(start);
        Point offset = point.minus(start);
        double square = along.x() * along.x() + along.y() * along.y();
        double nearest = square == 0 ? 0 : (offset.x() * along.x() + offset.y() * along.y()) / square;
        return at(Math.clamp(nearest, 0, 1)).distanceTo(point);
    }

    /** The fraction at which the line comes out of the area, or 0 if it is never in it. */
    public double leaves(Area area) {
        Point along = end.minus(start);
        // Dividing by zero gives the infinities that a horizontal or vertical line needs.
        double left = (area.x() - start.x()) / along.x();
        double right = (area.right() - start.x()) / along.x();
        double top = (area.y() - start.y()) / along.y();
        double bottom = (area.bottom() - start.y()) / along.y();
        double enters = Math.max(Math.min(left, right), Math.min(top, bottom));
        double leaves = Math.min(Math.max(left, right), Math.max(top, bottom));
        return enters < leaves && leaves > 0 ? Math.min(leaves, 1) : 0;
    }
}
