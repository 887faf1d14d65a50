package dev.ladle.designer.results;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.designer.run.LogTail.Line;
import dev.ladle.designer.run.Progress;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;

/** The end of the log. It follows new lines unless some are selected. */
public final class LogTab extends ListView<Line> {
    LogTab(Editor editor) {
        this(editor.runner().progress().map(Progress::log));
    }

    public LogTab(ObservableValue<List<Line>> log) {
        getStyleClass().add("log");
        setFixedCellSize(20);
        setPlaceholder(Parts.label("Nothing has been logged.", "hint"));
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        Tables.copies(this, getSelectionModel().getSelectedItems(), Line::text);
        setCellFactory(_ -> new ListCell<>() {
            @Override
            protected void updateItem(Line line, boolean empty) {
                super.updateItem(line, empty);
                setText(empty ? "" : line.text());
                pseudoClassStateChanged(States.DANGER, !empty && line.error());
            }
        });
        log.subscribe(this::show);
    }

    private void show(List<Line> lines) {
        if (lines.isEmpty()) {
            getItems().clear();
            return;
        }
        long last = getItems().isEmpty() ? -1 : getItems().getLast().number();
        getItems().addAll(lines.stream().filter(line -> line.number() > last).toList());
        getItems().remove(0, getItems().size() - lines.size());
        if (getSelectionModel().isEmpty()) {
            scrollTo(lines.size() - 1);
        }
    }
}
