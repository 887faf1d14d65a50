package dev.ladle.canvas;

import dev.ladle.canvas.gesture.Arrows;
import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.gesture.Gestures;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Item;
import dev.ladle.drawing.Area;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.event.EventHandler;
import javafx.scene.input.KeyEvent;

/** The keys of a focused view. Most of those with Ctrl or Alt are left to the application's menus. */
record KeyInput(Board board, Gestures gestures) implements EventHandler<KeyEvent> {
    @Override
    public void handle(KeyEvent event) {
        boolean extending = event.isShiftDown() && event.getCode().isArrowKey();
        if ((event.isShortcutDown() && !extending) || event.isAltDown()) {
            return;
        }
        Set<Item> selection = board.selection().getValue();
        switch (event.getCode()) {
            case ESCAPE -> {
                if (!gestures.cancel()) {
                    board.select(List.of());
                }
            }
            case DELETE, BACK_SPACE -> {
                if (!selection.isEmpty()) {
                    board.report(new Intent.Delete(selection));
                }
            }
            case ENTER, F2 -> {
                if (gestures.isAiming()) {
                    gestures.release();
                } else {
                    selection.stream().findFirst().ifPresent(item -> board.report(new Intent.Open(Optional.of(item))));
                }
            }
            case CONTEXT_MENU -> {
                Area around =
                        board.selectedArea().orElse(board.viewport().getValue().visible());
                board.report(new Intent.Menu(selection.stream().findFirst(), around.center()));
            }
            case LEFT -> press(Arrows.LEFT, event);
            case RIGHT -> press(Arrows.RIGHT, event);
            case UP -> press(Arrows.UP, event);
            case DOWN -> press(Arrows.DOWN, event);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void press(Arrows arrow, KeyEvent event) {
        if (event.isShortcutDown()) {
            arrow.extend(board);
        } else if (event.isShiftDown()) {
            arrow.nudge(board);
        } else {
            arrow.walk(board);
            if (gestures.isAiming()) {
                board.selectedArea()
                        .map(Area::center)
                        .map(board.viewport().getValue()::toView)
                        .ifPresent(gestures::drag);
            }
        }
    }

    void type(KeyEvent event) {
        String character = event.getCharacter();
        if (!event.isShortcutDown()
                && !event.isAltDown()
                && character.matches("[\\p{L}\\d ]")
                && gestures.current().isEmpty()) {
            board.report(new Intent.Type(character));
            event.consume();
        }
    }
}
