package dev.ladle.analysis.chart;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One value for each category of a chart. A null is a gap, not a zero. */
public record Series(String name, List<@Nullable Double> values) {
    public Series {
        values = Collections.unmodifiableList(new ArrayList<>(values));
    }

    /** NaN stands for null. */
    public static Series of(String name, double... values) {
        List<@Nullable Double> boxed = new ArrayList<>();
        for (double value : values) {
            boxed.add(Double.isNaN(value) ? null : value);
        }
        return new Series(name, boxed);
    }
}
