package dev.ladle.analysis.chart;

import dev.ladle.drawing.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A chart as it came out at one size.
 *
 * @param notes what was left out or merged, as it is written below the chart
 */
public record Drawn(List<Mark> marks, List<String> notes) {
    private static final double REACH = 14;

    /** The mark under the point, or else the nearest one within reach. */
    public Optional<Mark> at(Point point) {
        return marks.reversed().stream()
                .filter(mark -> mark.shape().distanceTo(point) <= REACH)
                .min(Comparator.comparingDouble(mark -> mark.shape().distanceTo(point)));
    }
}
