package dev.ladle.canvas.gesture;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Point;

/**
 * Which part of the graph is on view.
 *
 * @param origin the place of the graph at the view's top left corner
 * @param width in pixels of the view, like the height
 */
public record Viewport(Point origin, double zoom, double width, double height) {
    public static final Viewport INITIAL = new Viewport(new Point(0, 0), 1, 0, 0);

    private static final double LEAST_ZOOM = 0.1;
    private static final double GREATEST_ZOOM = 4;
    private static final double MARGIN = 24;

    public Point toGraph(Point view) {
        return new Point(origin.x() + view.x() / zoom, origin.y() + view.y() / zoom);
    }

    public Point toView(Point graph) {
        return new Point((graph.x() - origin.x()) * zoom, (graph.y() - origin.y()) * zoom);
    }

    public Area visible() {
        return new Area(origin.x(), origin.y(), width / zoom, height / zoom);
    }

    public Viewport sized(double width, double height) {
        return new Viewport(origin, zoom, width, height);
    }

    public Viewport from(Point origin) {
        return new Viewport(origin, zoom, width, height);
    }

    public Viewport centeredOn(Point graph) {
        return from(new Point(graph.x() - width / zoom / 2, graph.y() - height / zoom / 2));
    }

    /** Pulls the picture by some pixels of the view. */
    public Viewport panned(double right, double down) {
        return from(toGraph(new Point(-right, -down)));
    }

    /** Keeps what is at the pivot, a place in the view, where it is. */
    public Viewport zoomed(double wanted, Point pivot) {
        return new Viewport(toGraph(pivot), Math.clamp(wanted, LEAST_ZOOM, GREATEST_ZOOM), width, height)
                .panned(pivot.x(), pivot.y());
    }

    public Viewport zoomed(double wanted) {
        return zoomed(wanted, new Point(width / 2, height / 2));
    }

    /** Shows the whole area if the zoom can stay between the least given and 100%, and else its top left part. */
    public Viewport fitting(Area area, double leastZoom) {
        Area roomy = area.grown(MARGIN);
        double fit = Math.min(width / roomy.width(), height / roomy.height());
        return zoomed(Math.clamp(fit, leastZoom, 1)).from(new Point(0, 0)).revealing(area);
    }

    /** Pans as little as it takes to show the area. */
    public Viewport revealing(Area area) {
        Area roomy = area.grown(MARGIN);
        return from(new Point(
                Math.min(roomy.x(), Math.max(origin.x(), roomy.right() - width / zoom)),
                Math.min(roomy.y(), Math.max(origin.y(), roomy.bottom() - height / zoom))));
    }
}
