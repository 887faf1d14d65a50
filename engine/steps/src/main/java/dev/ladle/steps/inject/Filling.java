package dev.ladle.steps.inject;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.StepSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts injected values into the settings of one step. */
final class Filling {
    private final boolean replacing;
    private final Set<Property> replacedLists = new HashSet<>();
    private Object settings;

    /**
     * The values for one destination.
     *
     * @param values one for each row of the source, and null where that has none
     * @param constant whether the one value is for every row of a table
     */
    record Values(Destination destination, List<@Nullable Object> values, boolean constant) {
        /** Single values come first, as they may say what a column means; constants need the table's length. */
        int turn() {
            return 2 * destination.depth() + (constant ? 1 : 0);
        }
    }

    private Filling(Object settings, boolean replacing) {
        this.settings = settings;
        this.replacing = replacing;
    }

    static StepSettings fill(StepSettings settings, boolean replacing, List<Values> all) {
        Filling filling = new Filling(settings, replacing);
        all.stream()
                .filter(values -> !values.values().isEmpty())
                .sorted(Comparator.comparingInt(Values::turn))
                .forEachOrdered(filling::put);
        return (StepSettings) filling.settings;
    }

    private void put(Values given) {
        if (!given.destination().applies().test(settings)) {
            return;
        }
        List<Property> path = given.destination().path();
        int list =
                (int) path.stream().takeWhile(step -> !Destination.isList(step)).count();
        if (list == path.size()) {
            Object value = given.values().getFirst();
            if (value != null || replacing) {
                settings = change(
                        settings, path, _ -> value == null ? path.getLast().absent() : value);
            }
            return;
        }
        Property table = path.get(list);
        List<Property> column = path.subList(list + 1, path.size());
        settings = change(
                settings,
                path.subList(0, list + 1),
                rows -> given.destination().depth() > 1
                        ? gridLines(table, column, given.values())
                        : withColumn(table, (List<?>) rows, column, given));
    }

    private List<Object> withColumn(Property table, List<?> before, List<Property> column, Values given) {
        boolean afresh = replacing && !given.constant() && replacedLists.add(table);
        List<Object> rows = new ArrayList<>(afresh ? List.of() : before);
        int count = given.constant() ? Math.max(1, rows.size()) : given.values().size();
        for (int row = 0; row < count; row++) {
            Object value = given.values().get(given.constant() ? 0 : row);
            if (value != null) {
                while (rows.size() <= row) {
                    rows.add(emptyRow(table));
                }
                rows.set(row, change(rows.get(row), column, _ -> value));
            }
        }
        return List.copyOf(rows);
    }

    /** A grid's values come one at a time, line by line. The step's first table lists its fields. */
    private List<Object> gridLines(Property table, List<Property> cells, List<@Nullable Object> values) {
        int width =
                ((List<?>) Form.of(settings.getClass()).properties().getFirst().get(settings)).size();
        if (width == 0 || values.size() % width != 0) {
            throw new LadleException(values.size() + " values do not fill whole lines of " + width + " fields.");
        }
        List<Object> lines = new ArrayList<>();
        for (int start = 0; start < values.size(); start += width) {
            List<String> line = values.subList(start, start + width).stream()
                    .map(value -> Objects.toString(value, ""))
                    .toList();
            lines.add(change(emptyRow(table), cells, _ -> line));
        }
        return lines;
    }

    private static Object emptyRow(Property table) {
        return table.shape() == Property.Shape.TEXTS ? "" : table.form().absent();
    }

    private static Object change(Object record, List<Property> path, UnaryOperator<Object> change) {
        if (path.isEmpty()) {
            return change.apply(record);
        }
        Property first = path.getFirst();
        return Form.of(record.getClass())
                .with(record, first, change(first.get(record), path.subList(1, path.size()), change));
    }
}
