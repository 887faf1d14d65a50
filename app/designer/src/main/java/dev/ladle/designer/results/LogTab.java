package dev.ladle.designer.results;

import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.engine.log.LogTail.Line;
import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;

/** The end of a log, with a filter. It follows new lines unless some are selected. */
public final class LogTab extends BorderPane {
    private static final int LONGEST_SHOWN = 2000;

    private final ListView<Shown> list = new ListView<>();
    private final TextField filter = new TextField();
    private final CheckBox errorsOnly = new CheckBox("Errors only");
    private final ObservableValue<List<Line>> log;
    private long next;

    /** One line of a message. */
    private record Shown(long message, String text, boolean error) {}

    public LogTab(ObservableValue<List<Line>> log) {
        this.log = log;
        list.getStyleClass().add("log");
        list.setAccessibleText("Log");
        list.setFixedCellSize(20);
        list.setPlaceholder(Parts.label("There are no lines to show.", "hint"));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        Tables.copies(list, list.getSelectionModel().getSelectedItems(), Shown::text);
        list.setCellFactory(_ -> new ListCell<>() {
            @Override
            protected void updateItem(Shown line, boolean empty) {
                super.updateItem(line, empty);
                setText(
                        empty
                                ? ""
                                : line.text().substring(0, Math.min(line.text().length(), LONGEST_SHOWN)));
                pseudoClassStateChanged(States.DANGER, !empty && line.error());
            }
        });
        filter.setId("log-filter");
        filter.setPromptText("Filter");
        filter.setAccessibleText("Filter the log");
        filter.textProperty().subscribe(this::showAnew);
        errorsOnly.selectedProperty().subscribe(this::showAnew);
        setCenter(list);
        setBottom(Tables.bar(filter, errorsOnly));
        log.subscribe(this::show);
    }

    public void setPlaceholder(Node placeholder) {
        list.setPlaceholder(placeholder);
    }

    private void showAnew() {
        show(List.of());
        show(log.getValue());
    }

    private void show(List<Line> lines) {
        if (lines.isEmpty()) {
            list.getItems().clear();
            next = 0;
            return;
        }
        String wanted = filter.getText().toLowerCase(Locale.ROOT);
        List<Shown> added = lines.stream()
                .filter(line -> line.number() >= next && (line.error() || !errorsOnly.isSelected()))
                .flatMap(line -> line.text().lines().map(text -> new Shown(line.number(), text, line.error())))
                .filter(line -> line.text().toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
        next = lines.getLast().number() + 1;
        long oldest = lines.getFirst().number();
        list.getItems().remove(0, (int) list.getItems().stream()
                .takeWhile(line -> line.message() < oldest)
                .count());
        if (list.getItems().addAll(added) && list.getSelectionModel().isEmpty()) {
            list.scrollTo(list.getItems().size() - 1);
        }
    }
}
