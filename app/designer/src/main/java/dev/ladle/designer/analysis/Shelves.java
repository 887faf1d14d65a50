package dev.ladle.designer.analysis;

import dev.ladle.analysis.pivot.Filter;
import dev.ladle.analysis.pivot.Pivot;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.engine.cube.Measure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The four shelves with their chips, and the dragging of fields onto them. */
final class Shelves extends GridPane {
    static final int LAST = Integer.MAX_VALUE;

    private final AnalyzerModel model;
    private final Map<Shelf, FlowPane> trays = new HashMap<>();
    private Optional<Dragged> dragged = Optional.empty();

    private record Dragged(Object item, Optional<Shelf> from) {}

    Shelves(AnalyzerModel model) {
        this.model = model;
        getStyleClass().add("shelves");
        for (Shelf shelf : Shelf.values()) {
            int place = trays.size();
            trays.put(shelf, tray(shelf));
            add(Parts.labelFor(trays.get(shelf), shelf.title), place / 2 * 2, place % 2);
            add(trays.get(shelf), place / 2 * 2 + 1, place % 2);
            ColumnConstraints column = new ColumnConstraints();
            if (place % 2 == 1) {
                column.setHgrow(Priority.ALWAYS);
                column.setPrefWidth(300);
                column.setMinWidth(100);
            }
            getColumnConstraints().add(column);
        }
        model.pivot.subscribe(pivot -> trays.forEach((shelf, tray) -> fill(shelf, tray, pivot)));
    }

    void makeDraggable(Node node, Supplier<Optional<Object>> item, Optional<Shelf> from) {
        node.setOnDragDetected(_ -> item.get().ifPresent(taken -> {
            dragged = Optional.of(new Dragged(taken, from));
            node.startFullDrag();
            node.setCursor(Cursor.CLOSED_HAND);
        }));
        node.addEventHandler(MouseEvent.MOUSE_RELEASED, _ -> node.setCursor(null));
    }

    /** A new filter first asks for its members, and leaves its field where it was. */
    void put(Object item, Optional<Shelf> from, Shelf to, int place) {
        to.adapt(item).ifPresent(adapted -> {
            Pivot pivot = model.pivot.get();
            if (adapted instanceof Filter fresh && !(item instanceof Filter)) {
                edit(pivot.filters().stream()
                        .filter(old -> old.level().equals(fresh.level()))
                        .findFirst()
                        .orElse(fresh));
            } else {
                Pivot left = from.filter(other -> other != to)
                        .map(other -> other.remove(pivot, item))
                        .orElse(pivot);
                model.change(to.put(left, adapted, place));
            }
        });
    }

    List<Entry> destinations(Object item, Optional<Shelf> from) {
        return Arrays.stream(Shelf.values())
                .filter(to -> !from.equals(Optional.of(to)))
                .<Entry>map(to -> Action.of(
                                (from.isEmpty() || to == Shelf.FILTERS ? "Add to " : "Move to ") + to.title,
                                () -> put(item, from, to, LAST))
                        .when(to.adapt(item).isPresent()))
                .toList();
    }

    private FlowPane tray(Shelf shelf) {
        FlowPane tray = Parts.styled(new FlowPane(), "tray");
        tray.setId("shelf-" + shelf.name().toLowerCase(Locale.ROOT));
        tray.setOnMouseDragEntered(_ -> tray.pseudoClassStateChanged(
                States.ACCENT,
                dragged.filter(held -> shelf.adapt(held.item()).isPresent()).isPresent()));
        tray.setOnMouseDragExited(_ -> tray.pseudoClassStateChanged(States.ACCENT, false));
        tray.setOnMouseDragReleased(event -> {
            int place = (int) tray.getChildren().stream()
                    .map(Node::getBoundsInParent)
                    .filter(chip -> chip.getMaxY() < event.getY()
                            || (chip.getMinY() <= event.getY() + 4 && chip.getCenterX() < event.getX()))
                    .count();
            tray.pseudoClassStateChanged(States.ACCENT, false);
            dragged.ifPresent(held -> put(held.item(), held.from(), shelf, place));
            dragged = Optional.empty();
        });
        return tray;
    }

    private void fill(Shelf shelf, FlowPane tray, Pivot pivot) {
        tray.getChildren()
                .setAll(shelf.items(pivot).stream()
                        .map(item -> chip(shelf, item))
                        .toList());
        if (tray.getChildren().isEmpty()) {
            tray.getChildren().add(Parts.label("Drop a field, or press " + shelf.title.charAt(0) + " on it", "hint"));
        }
    }

    private Node chip(Shelf shelf, Object item) {
        Button chip = Parts.styled(new Button(Shelf.titleOf(item)), "chip");
        chip.setMnemonicParsing(false);
        chip.pseudoClassStateChanged(States.SUCCESS, shelf == Shelf.MEASURES);
        chip.setOnAction(_ -> Controls.popup(menu(shelf, item)).show(chip, Side.BOTTOM, 0, 2));
        chip.setOnContextMenuRequested(_ -> chip.fire());
        chip.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE) {
                model.change(shelf.remove(model.pivot.get(), item));
            }
        });
        makeDraggable(chip, () -> Optional.of(item), Optional.of(shelf));
        return chip;
    }

    private List<Entry> menu(Shelf shelf, Object item) {
        Pivot pivot = model.pivot.get();
        List<Entry> menu = new ArrayList<>();
        if (item instanceof Filter filter) {
            menu.add(Action.of("Edit…", () -> edit(filter)));
        }
        if (item instanceof Measure measure && !measure.countsRows()) {
            for (Measure.Aggregation aggregation : Measure.Aggregation.values()) {
                Measure other = Measure.of(aggregation, measure.field());
                menu.add(Action.of(aggregation.label(), () -> model.change(shelf.replace(pivot, item, other)))
                        .checked(aggregation == measure.aggregation())
                        .when(other.problemIn(model.schema()).isEmpty()));
            }
            menu.add(Entry.Divider.DIVIDER);
        }
        int place = shelf.items(pivot).indexOf(item);
        menu.addAll(destinations(item, Optional.of(shelf)));
        menu.add(Action.of("Move Earlier", () -> put(item, Optional.of(shelf), shelf, place - 1))
                .when(place > 0));
        menu.add(Action.of("Remove", () -> model.change(shelf.remove(pivot, item))));
        return menu;
    }

    private void edit(Filter filter) {
        FilterDialog.show(
                getScene().getWindow(),
                model.pivoting(),
                filter,
                changed -> model.change(Shelf.FILTERS.replace(model.pivot.get(), filter, changed)));
    }
}
