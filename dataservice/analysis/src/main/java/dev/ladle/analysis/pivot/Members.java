package dev.ladle.analysis.pivot;

import dev.ladle.engine.cube.Level;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value for each of the first levels of an axis. Fewer values than levels stand for a total, and none for the grand total. */
public record Members(List<@Nullable Object> values) {
    public static final Members ALL = new Members(List.of());

    public Members {
        values = new ArrayList<>(values);
        // SQL groups 1.0 with 1.00, and may name the group by either.
        values.replaceAll(value -> value instanceof BigDecimal number ? number.stripTrailingZeros() : value);
        values = Collections.unmodifiableList(values);
    }

    public int depth() {
        return values.size();
    }

    public Members first(int count) {
        return new Members(values.subList(0, count));
    }

    /** One for each value. */
    public List<String> labels(List<Level> levels) {
        return IntStream.range(0, depth())
                .mapToObj(i -> Labels.of(levels.get(i), values.get(i)))
                .toList();
    }

    /** They let only this group's rows pass. */
    public List<Filter> filters(List<Level> levels) {
        return IntStream.range(0, depth())
                .mapToObj(i -> new Filter(levels.get(i), values.subList(i, i + 1), false))
                .toList();
    }
}
