package dev.ladle.designer.service;

import dev.ladle.dataservice.parse.SqlError;
import dev.ladle.designer.form.SqlEditor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.service.Vocabulary.Completion;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.stage.Popup;
import javafx.util.Duration;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/** The SQL of a test, with colours, completion, and a mark on its mistake. */
final class QueryEditor extends BorderPane {
    private static final KeyCombination COMPLETE = KeyCombination.valueOf("Ctrl+Space");
    private static final Duration PAUSE_BEFORE_CHECKING = Duration.millis(400);
    private static final int LETTERS_BEFORE_OFFERING = 2;
    private static final double ROW_HEIGHT = 24;
    private static final int MOST_ROWS = 8;

    private final TrialModel model;
    private final CodeArea area;
    private final Label reason = Parts.label("", "mistake");
    private final ListView<Completion> offers = Parts.styled(new ListView<>(), "picks");
    private final Popup popup = new Popup();

    QueryEditor(TrialModel model) {
        this.model = model;
        PauseTransition pause = new PauseTransition(PAUSE_BEFORE_CHECKING);
        pause.setOnFinished(_ -> model.check());
        area = SqlEditor.area(model.sql.get(), sql -> {
            model.sql.set(sql);
            pause.playFromStart();
        });
        area.setId("sql");
        area.setAccessibleText("SQL");
        area.moveTo(area.getLength());
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        area.addEventFilter(KeyEvent.KEY_TYPED, this::type);
        area.focusedProperty().subscribe(popup::hide);
        getStyleClass().add("code");
        setCenter(new VirtualizedScrollPane<>(area));
        offers.setFocusTraversable(false);
        offers.setFixedCellSize(ROW_HEIGHT);
        offers.setCellFactory(_ -> new OfferCell());
        popup.getContent().add(offers);
        popup.setAutoHide(true);
        popup.setHideOnEscape(false);
        popup.setConsumeAutoHidingEvents(false);
        model.mistake().subscribe(this::mark);
    }

    void focus() {
        area.requestFocus();
    }

    private void mark(Optional<SqlError> mistake) {
        SqlEditor.colour(area);
        reason.setText(mistake.map(SqlError::getMessage).orElse(""));
        setBottom(mistake.isPresent() ? reason : null);
        mistake.ifPresent(error -> {
            // What is missing at the end is marked on the last character.
            int end = Math.min(error.offset() + Math.max(1, error.length()), area.getLength());
            area.setStyle(Math.max(0, Math.min(error.offset(), end - 1)), end, List.of("wrong"));
        });
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        Completion chosen = offers.getSelectionModel().getSelectedItem();
        if (COMPLETE.match(event)) {
            model.learnNames(() -> offer(true));
        } else if (!popup.isShowing() || key.isModifierKey()) {
            return;
        } else if (key == KeyCode.DOWN || key == KeyCode.UP) {
            int index = offers.getSelectionModel().getSelectedIndex() + (key == KeyCode.DOWN ? 1 : -1);
            offers.getSelectionModel()
                    .select(Math.floorMod(index, offers.getItems().size()));
            offers.scrollTo(Math.max(0, offers.getSelectionModel().getSelectedIndex() - MOST_ROWS / 2));
        } else if (key == KeyCode.TAB || (key == KeyCode.ENTER && chosen != null)) {
            insert(chosen == null ? offers.getItems().getFirst() : chosen);
        } else if (key == KeyCode.ESCAPE) {
            popup.hide();
        } else {
            if (!key.isLetterKey() && !key.isDigitKey()) {
                popup.hide();
            }
            return;
        }
        event.consume();
    }

    private void type(KeyEvent event) {
        if (!event.isControlDown() && event.getCharacter().chars().noneMatch(Character::isISOControl)) {
            Platform.runLater(() -> offer(false));
        }
    }

    /** Unasked, it highlights nothing, so that Enter still starts a line. */
    private void offer(boolean asked) {
        int caret = area.getCaretPosition();
        List<Completion> found = model.vocabulary().completions(area.getText(), caret).stream()
                .filter(each -> asked || popup.isShowing() || caret - each.start() >= LETTERS_BEFORE_OFFERING)
                .toList();
        if (found.isEmpty() || !area.isFocused()) {
            popup.hide();
            return;
        }
        offers.getItems().setAll(found);
        offers.getSelectionModel().select(asked ? 0 : -1);
        offers.scrollTo(0);
        offers.setPrefSize(300, Math.min(found.size(), MOST_ROWS) * ROW_HEIGHT + 10);
        area.getCaretBounds().ifPresent(place -> popup.show(area, place.getMinX(), place.getMaxY() + 2));
    }

    private void insert(Completion completion) {
        popup.hide();
        area.replaceText(completion.start(), completion.end(), completion.text());
    }

    private final class OfferCell extends ListCell<Completion> {
        OfferCell() {
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                Optional.ofNullable(getItem()).ifPresent(QueryEditor.this::insert);
                event.consume();
            });
        }

        @Override
        protected void updateItem(@Nullable Completion offer, boolean empty) {
            super.updateItem(offer, empty);
            setGraphic(
                    offer == null
                            ? null
                            : new HBox(
                                    new Label(offer.word().text()),
                                    Parts.spring(),
                                    Parts.label(offer.word().remark(), "hint")));
        }
    }
}
