package dev.ladle.designer.form;

import dev.ladle.designer.code.Completer;
import dev.ladle.designer.code.Completion;
import dev.ladle.designer.code.CompletionList;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.form.model.SettingWords;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.settings.Property;
import java.util.List;
import java.util.Locale;
import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;

/** A text field with a list of values to pick from. Typing narrows the list; Down or the arrow shows all of it. */
final class Picker extends StackPane {
    private static final double ROW_HEIGHT = 26;
    private static final int MOST_ROWS = 10;

    private final TextField field;
    private final StackPane arrow = Parts.styled(new StackPane(Parts.styled(new Region(), "arrow")), "opener");
    private final ListView<String> list = Parts.styled(new ListView<>(), "picks");
    private final Popup popup = new Popup();
    private final Offers offers;
    private final CompletionList completions;
    private Property property;

    Picker(Offers offers, Property property) {
        this(offers, property, new TextField());
    }

    Picker(Offers offers, Property property, TextField field) {
        this.field = field;
        this.offers = offers;
        this.property = property;
        getStyleClass().add("picker");
        getChildren().addAll(field, arrow);
        setAlignment(arrow, Pos.CENTER_RIGHT);
        arrow.setOnMousePressed(_ -> open());
        // The list never takes the focus, so that all keys go on reaching the field.
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPlaceholder(Parts.label("Nothing to pick from", "hint"));
        list.setCellFactory(_ -> new PickCell());
        popup.getContent().add(list);
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        popup.setHideOnEscape(false);
        completions = CompletionList.on(field, new Words());
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        field.textProperty().addListener((_, _, text) -> narrow(text));
        field.focusedProperty().addListener(_ -> popup.hide());
    }

    TextField field() {
        return field;
    }

    /** Turns to another setting, as the editor of a table does from cell to cell. */
    void offerFor(Property other) {
        property = other;
        arrow.setVisible(offers.picks(other));
        popup.hide();
    }

    void open() {
        field.requestFocus();
        offers.fetch(property, () -> {
            if (isVisible() && field.isFocused()) {
                show(offers.values(property));
                list.getSelectionModel().select(list.getItems().indexOf(field.getText()));
            }
        });
    }

    /** As Ctrl+Space at the end of the text. */
    void complete() {
        field.end();
        completions.ask();
    }

    private void narrow(String text) {
        if (!field.isFocused() || text.isEmpty() || !arrow.isVisible() || completions.isShowing()) {
            popup.hide();
            return;
        }
        String sought = text.toLowerCase(Locale.ROOT);
        List<String> matches = offers.values(property).stream()
                .filter(value -> value.toLowerCase(Locale.ROOT).contains(sought))
                .toList();
        if (matches.isEmpty() || matches.contains(text)) {
            popup.hide();
        } else {
            show(matches);
        }
    }

    private void show(List<String> values) {
        list.getItems().setAll(values);
        list.getSelectionModel().clearSelection();
        list.setPrefSize(Math.max(getWidth(), 240), Math.clamp(values.size(), 1, MOST_ROWS) * ROW_HEIGHT + 10);
        Bounds place = localToScreen(getLayoutBounds());
        popup.show(field, place.getMinX(), place.getMaxY() + 2);
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        if (event.isConsumed()) {
            popup.hide();
            return;
        }
        if (!popup.isShowing()) {
            if (arrow.isVisible() && (key == KeyCode.F4 || key == KeyCode.DOWN)) {
                open();
                event.consume();
            }
            return;
        }
        String highlighted = list.getSelectionModel().getSelectedItem();
        switch (key) {
            case DOWN, UP -> highlight(list.getSelectionModel().getSelectedIndex() + (key == KeyCode.DOWN ? 1 : -1));
            case ESCAPE -> popup.hide();
            case ENTER, TAB -> {
                pick(highlighted == null ? field.getText() : highlighted);
                if (key == KeyCode.TAB || highlighted == null) {
                    return;
                }
                field.fireEvent(new ActionEvent());
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void highlight(int index) {
        if (index >= 0 && index < list.getItems().size()) {
            list.getSelectionModel().select(index);
            list.scrollTo(Math.max(0, index - MOST_ROWS / 2));
        }
    }

    private void pick(String value) {
        field.setText(value);
        field.end();
        popup.hide();
    }

    /** The words of whichever setting it is turned to. */
    private final class Words implements Completer {
        @Override
        public List<Completion> completions(String text, int caret) {
            return new SettingWords(offers, property.kind()).completions(text, caret);
        }

        @Override
        public void learn(Runnable then) {
            offers.findFields(property.kind(), then);
        }
    }

    private final class PickCell extends ListCell<String> {
        PickCell() {
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                if (!isEmpty()) {
                    pick(getItem());
                    field.fireEvent(new ActionEvent());
                }
                event.consume();
            });
        }

        @Override
        protected void updateItem(@Nullable String value, boolean empty) {
            super.updateItem(value, empty);
            setText(value);
        }
    }
}
