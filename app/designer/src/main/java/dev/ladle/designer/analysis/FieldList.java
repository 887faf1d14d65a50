package dev.ladle.designer.analysis;

import dev.ladle.designer.action.Controls;
import dev.ladle.designer.look.States;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The model's levels and measures, under headings that are plain strings. */
final class FieldList extends ListView<Object> {
    private final Shelves shelves;

    FieldList(AnalyzerModel analyzer, Shelves shelves) {
        this.shelves = shelves;
        setId("model-fields");
        setAccessibleText("Fields. R, C, M and F put one in the rows, columns, measures or filters.");
        setCellFactory(_ -> cell());
        analyzer.model.subscribe(model -> getItems().setAll(lines(model)));
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        setOnContextMenuRequested(event -> selected()
                .ifPresent(item -> Controls.popup(shelves.destinations(item, Optional.empty()))
                        .show(getScene().getWindow(), event.getScreenX(), event.getScreenY())));
    }

    private static List<Object> lines(Model model) {
        List<Object> lines = new ArrayList<>(List.of("Measures"));
        lines.addAll(model.measures());
        List<Object> lone = new ArrayList<>(List.of("Dimensions"));
        List<Object> hierarchies = new ArrayList<>();
        model.dimensions().forEach((name, levels) -> {
            if (levels.size() > 1) {
                hierarchies.add(name);
            }
            (levels.size() > 1 ? hierarchies : lone).addAll(levels);
        });
        return Stream.of(lines, lone, hierarchies)
                .filter(part -> part.size() > 1)
                .flatMap(List::stream)
                .toList();
    }

    private Optional<Object> selected() {
        return field(getSelectionModel().getSelectedItem());
    }

    private static Optional<Object> field(@Nullable Object line) {
        return Optional.ofNullable(line).filter(item -> !(item instanceof String));
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            selected().ifPresent(this::add);
        }
        for (Shelf shelf : Shelf.values()) {
            if (!event.isShortcutDown() && event.getCode().getName().equals(shelf.title.substring(0, 1))) {
                selected().ifPresent(item -> shelves.put(item, Optional.empty(), shelf, Shelves.LAST));
            }
        }
    }

    private void add(Object item) {
        shelves.put(item, Optional.empty(), item instanceof Measure ? Shelf.MEASURES : Shelf.ROWS, Shelves.LAST);
    }

    private ListCell<Object> cell() {
        ListCell<Object> cell = new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Object item, boolean empty) {
                super.updateItem(item, empty);
                setText(empty || item == null ? "" : Shelf.titleOf(item));
                pseudoClassStateChanged(States.FAINT, item instanceof String);
            }
        };
        shelves.makeDraggable(cell, () -> field(cell.getItem()), Optional.empty());
        cell.setOnMouseClicked(event ->
                field(cell.getItem()).filter(_ -> event.getClickCount() == 2).ifPresent(this::add));
        return cell;
    }
}
