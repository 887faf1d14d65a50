package dev.ladle.designer.form.model;

import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.RowMatching;
import dev.ladle.steps.input.DataGrid;
import dev.ladle.steps.input.DataGrid.Line;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The Data grid step's rows, whose columns are the step's own fields. */
final class GridData {
    private GridData() {}

    /** Empty for any other list. */
    static Optional<List<Column>> columns(Object settings, Property list) {
        if (!(settings instanceof DataGrid grid) || list.type() != Line.class) {
            return Optional.empty();
        }
        Property items = list.form().properties().getFirst();
        return Optional.of(IntStream.range(0, grid.fields().size())
                .mapToObj(index -> new Column(
                        "column-" + index,
                        grid.fields().get(index).definition().name(),
                        items,
                        line -> item((Line) line, index),
                        (line, text) -> withItem((Line) line, index, text)))
                .toList());
    }

    /** When a grid's fields are moved, inserted or removed, their values go with them. */
    @SuppressWarnings("unchecked")
    static <R> R following(R before, R after) {
        if (!(before instanceof DataGrid old && after instanceof DataGrid grid) || old.fields() == grid.fields()) {
            return after;
        }
        int[] origins = RowMatching.origins(old.fields(), grid.fields());
        int oldCount = old.fields().size();
        if (origins.length >= oldCount && IntStream.range(0, oldCount).allMatch(index -> origins[index] == index)) {
            return after;
        }
        List<Line> lines = grid.data().stream()
                .map(line -> new Line(IntStream.of(origins)
                        .mapToObj(origin -> item(line, origin))
                        .toList()))
                .toList();
        return (R) new DataGrid(grid.fields(), lines);
    }

    private static String item(Line line, int index) {
        return index >= 0 && index < line.items().size() ? line.items().get(index) : "";
    }

    private static Line withItem(Line line, int index, String text) {
        return new Line(IntStream.range(0, Math.max(index + 1, line.items().size()))
                .mapToObj(each -> each == index ? text : item(line, each))
                .toList());
    }
}
