package dev.ladle.designer.finder;

import dev.ladle.designer.look.Parts;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.Window;

/** A box to type in over the window, with the lines that match below it. Enter takes one and Escape none. */
public final class Finder {
    private static final double WIDTH = 560;
    private static final double BELOW_TOP = 110;
    private static final double LINE_HEIGHT = 30;
    private static final int MOST_LINES = 11;

    private final Popup popup = new Popup();
    private final TextField query = new TextField();
    private final ListView<Hit> hits = new ListView<>();

    private Finder(String prompt, Function<String, List<Hit>> search) {
        query.setId("finder-query");
        query.setAccessibleText(prompt);
        hits.setId("finder-hits");
        hits.setAccessibleText("Matches");
        hits.setFocusTraversable(false);
        hits.setFixedCellSize(LINE_HEIGHT);
        hits.setPlaceholder(Parts.label("Nothing matches.", "hint"));
        hits.setCellFactory(_ -> new HitCell());
        query.textProperty().subscribe(text -> {
            hits.getItems().setAll(search.apply(text));
            hits.setPrefHeight(Math.clamp(hits.getItems().size(), 1, MOST_LINES) * LINE_HEIGHT + 2);
            select(0);
        });
        VBox box = Parts.styled(new VBox(Parts.label(prompt, "hint"), query, hits), "finder");
        box.getStylesheets()
                .add(Objects.requireNonNull(Finder.class.getResource("finder.css"))
                        .toExternalForm());
        box.setPrefWidth(WIDTH);
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        popup.getContent().add(box);
        popup.setAutoHide(true);
    }

    static void show(Window owner, String prompt, String typed, Function<String, List<Hit>> search) {
        Finder finder = new Finder(prompt, search);
        finder.query.setText(typed);
        finder.popup.show(owner, owner.getX() + (owner.getWidth() - WIDTH) / 2, owner.getY() + BELOW_TOP);
        finder.query.requestFocus();
        finder.query.end();
    }

    private void steer(KeyEvent event) {
        int selected = hits.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case DOWN -> select(selected + 1);
            case UP -> select(selected - 1);
            case ENTER ->
                Optional.ofNullable(hits.getSelectionModel().getSelectedItem()).ifPresent(this::choose);
            case ESCAPE -> popup.hide();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void select(int index) {
        if (index >= 0 && index < hits.getItems().size()) {
            hits.getSelectionModel().select(index);
            hits.scrollTo(Math.max(0, index - MOST_LINES / 2));
        }
    }

    private void choose(Hit hit) {
        popup.hide();
        hit.choose().run();
    }

    private final class HitCell extends ListCell<Hit> {
        HitCell() {
            setPrefWidth(0);
            setOnMouseClicked(_ -> Optional.ofNullable(getItem()).ifPresent(Finder.this::choose));
        }

        @Override
        protected void updateItem(Hit hit, boolean empty) {
            super.updateItem(hit, empty);
            setAccessibleText(empty ? "" : hit.title() + ", " + hit.detail());
            setGraphic(empty ? null : line(hit));
        }

        private static HBox line(Hit hit) {
            HBox line = Parts.styled(
                    new HBox(Parts.label(hit.title(), "title"), Parts.spring(), Parts.label(hit.detail(), "hint")),
                    "hit");
            hit.icon().ifPresent(icon -> line.getChildren().addFirst(icon.get()));
            return line;
        }
    }
}
