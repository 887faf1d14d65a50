package dev.ladle.canvas.gesture;

import dev.ladle.canvas.model.Graph;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.Segment;

/** One use of the mouse, from press to release. It reports nothing before it finishes, so Escape can cancel it. */
public interface Gesture {
    /** The pointer is now at this place in the view. */
    void drag(Point view);

    default void finish() {}

    /** The graph as it would be if the gesture finished now. */
    default Graph preview(Graph graph) {
        return graph;
    }

    default void sketch(Sketch sketch) {}

    /** What a gesture can draw over the graph. */
    interface Sketch {
        void frame(Area area);

        void arrow(Segment line);

        void guide(Segment line);
    }
}
