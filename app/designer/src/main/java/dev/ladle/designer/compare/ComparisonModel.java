package dev.ladle.designer.compare;

import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.model.Item;
import dev.ladle.engine.compare.Change;
import dev.ladle.engine.compare.Comparison;
import dev.ladle.engine.compare.Line;
import dev.ladle.engine.compare.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A comparison on view: the canvas and the list of changes share one selection. */
final class ComparisonModel {
    final Board board = new Board();
    final List<Change> changes;
    final ObjectProperty<Optional<Change>> selected = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty showsUnchanged = new SimpleBooleanProperty();

    private final List<Change> parts;
    private final ChangeGraph graph;

    ComparisonModel(Comparison comparison) {
        changes = comparison.changes();
        parts = comparison.parts();
        graph = new ChangeGraph(comparison);
        board.show(graph.graph());
        selected.set(changes.stream().findFirst());
        selected.subscribe((_, change) -> reveal(change.flatMap(graph::itemOf)));
        board.selection().subscribe((_, items) -> follow(items));
    }

    /** Of what is selected. A part with no differences shows all its settings. */
    ObservableValue<List<Line>> lines() {
        return showsUnchanged.flatMap(all -> selected.map(selection -> selection
                .map(change -> all || change.differences().isEmpty() ? change.lines() : change.differences())
                .orElse(List.of())));
    }

    /** Such as "1 added, 2 changed". */
    String summary() {
        return changes.isEmpty()
                ? "Nothing but layout differs."
                : changes.stream()
                        .collect(Collectors.groupingBy(
                                Change::verdict, TreeMap<Verdict, Long>::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(count ->
                                count.getValue() + " " + count.getKey().name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", "));
    }

    private void reveal(Optional<Item> item) {
        if (item.filter(board::isSelected).isEmpty()) {
            board.select(item.stream().toList());
            board.revealSelection();
        }
    }

    private void follow(Set<Item> items) {
        if (items.size() == 1
                && selected.get().flatMap(graph::itemOf).filter(items::contains).isEmpty()) {
            selected.set(parts.stream()
                    .filter(part -> graph.itemOf(part).filter(items::contains).isPresent())
                    .findFirst());
        }
    }
}
