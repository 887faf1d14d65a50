package dev.ladle.designer.analysis;

import dev.ladle.analysis.pivot.Filter;
import dev.ladle.analysis.pivot.Pivot;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Measure.Aggregation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The four places of a pivot that fields are put in. An item is a {@link Level}, a {@link Measure} or a {@link Filter}. */
enum Shelf {
    ROWS("Rows"),
    COLUMNS("Columns"),
    MEASURES("Measures"),
    FILTERS("Filters");

    final String title;

    Shelf(String title) {
        this.title = title;
    }

    static String titleOf(Object item) {
        return switch (item) {
            case Level level -> level.title();
            case Measure measure -> measure.title();
            case Filter filter -> filter.title();
            default -> item.toString();
        };
    }

    /** What the item groups by, unless it only counts rows. */
    static Optional<Level> levelOf(Object item) {
        return switch (item) {
            case Level level -> Optional.of(level);
            case Filter filter -> Optional.of(filter.level());
            case Measure measure when !measure.countsRows() -> Optional.of(Level.of(measure.field()));
            default -> Optional.empty();
        };
    }

    List<?> items(Pivot pivot) {
        return switch (this) {
            case ROWS -> pivot.rows();
            case COLUMNS -> pivot.columns();
            case MEASURES -> pivot.measures();
            case FILTERS -> pivot.filters();
        };
    }

    /** The item as this shelf holds it: a level is measured by counting its members. */
    Optional<?> adapt(Object item) {
        return switch (this) {
            case ROWS, COLUMNS -> levelOf(item);
            case FILTERS ->
                item instanceof Filter ? Optional.of(item) : levelOf(item).map(Filter::open);
            case MEASURES ->
                item instanceof Measure
                        ? Optional.of(item)
                        : levelOf(item)
                                .filter(level -> level.part() == Level.Part.WHOLE)
                                .map(level -> Measure.of(Aggregation.DISTINCT_COUNT, level.field()));
        };
    }

    /** Puts an adapted item before the one at that place, or last. */
    Pivot put(Pivot pivot, Object item, int place) {
        List<?> old = items(pivot);
        List<Object> items = new ArrayList<>(old.subList(0, Math.min(place, old.size())));
        items.remove(item);
        items.add(item);
        old.stream().skip(place).filter(other -> !other.equals(item)).forEach(items::add);
        return holding(pivot, items);
    }

    Pivot remove(Pivot pivot, Object item) {
        return holding(
                pivot,
                items(pivot).stream().filter(other -> !other.equals(item)).toList());
    }

    Pivot replace(Pivot pivot, Object old, Object item) {
        int place = items(pivot).indexOf(old);
        return put(remove(pivot, old), item, place < 0 ? Integer.MAX_VALUE : place);
    }

    private Pivot holding(Pivot pivot, List<?> items) {
        return switch (this) {
            case ROWS -> pivot.withRows(as(Level.class, items));
            case COLUMNS -> pivot.withColumns(as(Level.class, items));
            case MEASURES -> pivot.withMeasures(as(Measure.class, items));
            case FILTERS -> pivot.withFilters(as(Filter.class, items));
        };
    }

    private static <T> List<T> as(Class<T> type, List<?> items) {
        return items.stream().map(type::cast).toList();
    }
}
