package dev.ladle.designer.code;

import dev.ladle.designer.look.Parts;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.stage.Popup;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/** The list that Ctrl+Space opens at the caret. It never takes the focus, so typing goes on and narrows it. */
public final class CompletionList {
    private static final KeyCombination COMPLETE = KeyCombination.valueOf("Ctrl+Space");
    private static final int LETTERS_BEFORE_OFFERING = 2;
    private static final double ROW_HEIGHT = 24;
    private static final double WIDTH = 420;
    private static final int MOST_ROWS = 8;

    private final Node input;
    private final Writing writing;
    private final Completer completer;
    private final ListView<Completion> list = Parts.styled(new ListView<>(), "picks", "completions");
    private final Popup popup = new Popup();
    private boolean asked;

    /** The text before this counts for nothing: it matched no offer when the list was asked for. */
    private int origin;

    /** What text fields and code areas have in common. */
    private record Writing(
            Supplier<String> text,
            IntSupplier caret,
            Replacing replacing,
            Supplier<Optional<Bounds>> place,
            boolean offersUnasked) {}

    @FunctionalInterface
    private interface Replacing {
        void replace(int start, int end, String text);
    }

    private CompletionList(Node input, Writing writing, Completer completer) {
        this.input = input;
        this.writing = writing;
        this.completer = completer;
        list.setId("completions");
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(_ -> new OfferCell());
        popup.getContent().add(list);
        popup.setAutoHide(true);
        popup.setOnAutoHide(_ -> close());
        popup.setHideOnEscape(false);
        popup.setConsumeAutoHidingEvents(false);
        input.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        input.addEventFilter(KeyEvent.KEY_TYPED, this::type);
        input.focusedProperty().subscribe(this::close);
    }

    /** Filters that are added to the field later see the list's keys as consumed. */
    public static CompletionList on(TextInputControl field, Completer completer) {
        Supplier<Optional<Bounds>> place = () -> Optional.ofNullable(field.localToScreen(field.getLayoutBounds()));
        return new CompletionList(
                field,
                new Writing(field::getText, field::getCaretPosition, field::replaceText, place, false),
                completer);
    }

    static CompletionList on(CodeArea area, Completer completer) {
        return new CompletionList(
                area,
                new Writing(area::getText, area::getCaretPosition, area::replaceText, area::getCaretBounds, true),
                completer);
    }

    public boolean isShowing() {
        return popup.isShowing();
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        Completion chosen = list.getSelectionModel().getSelectedItem();
        if (COMPLETE.match(event)) {
            ask();
        } else if (key.isModifierKey()) {
            return;
        } else if (!popup.isShowing()) {
            close();
            return;
        } else if (key == KeyCode.DOWN || key == KeyCode.UP) {
            int index = list.getSelectionModel().getSelectedIndex() + (key == KeyCode.DOWN ? 1 : -1);
            list.getSelectionModel().select(Math.floorMod(index, list.getItems().size()));
            list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - MOST_ROWS / 2));
        } else if (key == KeyCode.TAB || (key == KeyCode.ENTER && chosen != null)) {
            insert(chosen == null ? list.getItems().getFirst() : chosen);
        } else if (key == KeyCode.ESCAPE) {
            close();
        } else {
            if (key == KeyCode.BACK_SPACE) {
                Platform.runLater(this::offer);
            } else if (key.isNavigationKey() || key.isWhitespaceKey() || event.isShortcutDown()) {
                close();
            }
            return;
        }
        event.consume();
    }

    private void type(KeyEvent event) {
        boolean writes = !event.isControlDown() && event.getCharacter().chars().noneMatch(Character::isISOControl);
        if (writes && (popup.isShowing() || writing.offersUnasked())) {
            Platform.runLater(this::offer);
        }
    }

    public void ask() {
        asked = true;
        offerFromBestOrigin();
        completer.learn(() -> {
            if (asked) {
                offerFromBestOrigin();
            }
        });
    }

    private void offerFromBestOrigin() {
        int caret = writing.caret().getAsInt();
        origin = completer.completions(writing.text().get(), caret).isEmpty() ? caret : 0;
        offer();
    }

    /** Unasked, it highlights nothing, so that Enter still starts a line. */
    private void offer() {
        origin = Math.min(origin, writing.caret().getAsInt());
        int caret = writing.caret().getAsInt() - origin;
        List<Completion> found = completer.completions(writing.text().get().substring(origin), caret).stream()
                .filter(each -> asked || caret - each.start() >= LETTERS_BEFORE_OFFERING)
                .toList();
        if (found.isEmpty() || !input.isFocused()) {
            popup.hide();
            return;
        }
        list.getItems().setAll(found);
        list.getSelectionModel().select(asked ? 0 : -1);
        list.scrollTo(0);
        list.setPrefSize(WIDTH, Math.min(found.size(), MOST_ROWS) * ROW_HEIGHT + 12);
        writing.place().get().ifPresent(place -> popup.show(input, place.getMinX(), place.getMaxY() + 2));
    }

    private void insert(Completion completion) {
        writing.replacing().replace(origin + completion.start(), origin + completion.end(), completion.text());
        close();
    }

    private void close() {
        asked = false;
        origin = 0;
        popup.hide();
    }

    private final class OfferCell extends ListCell<Completion> {
        // Made once: JavaFX warns of unresolved colours when it styles labels that a cell has just dropped.
        private final Label label = new Label();
        private final Label remark = Parts.label("", "hint");

        OfferCell() {
            label.setMinWidth(USE_PREF_SIZE);
            setGraphic(new HBox(12, label, Parts.spring(), remark));
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                Optional.ofNullable(getItem()).ifPresent(CompletionList.this::insert);
                event.consume();
            });
        }

        @Override
        protected void updateItem(@Nullable Completion offer, boolean empty) {
            super.updateItem(offer, empty);
            setAccessibleText(offer == null ? null : offer.label() + ", " + offer.remark());
            label.setText(offer == null ? "" : offer.label());
            remark.setText(offer == null ? "" : offer.remark());
        }
    }
}
