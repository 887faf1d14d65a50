package dev.ladle.canvas;

import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.gesture.Gestures;
import dev.ladle.canvas.gesture.Press;
import dev.ladle.canvas.gesture.Press.Modifier;
import dev.ladle.canvas.gesture.Viewport;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.drawing.Point;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;

/** Translates what the mouse, the wheel and the touchpad do to a view. */
record MouseInput(Region view, Board board, Gestures gestures) {
    private static final double ZOOM_PER_SCROLLED_PIXEL = 1.003;

    void install() {
        view.setOnMousePressed(this::press);
        view.setOnMouseDragged(event -> gestures.drag(new Point(event.getX(), event.getY())));
        view.setOnMouseReleased(_ -> gestures.release());
        view.addEventHandler(MouseEvent.MOUSE_MOVED, this::hover);
        view.setOnMouseExited(_ -> board.pointer().set(Optional.empty()));
        view.setOnMouseClicked(this::click);
        view.setOnContextMenuRequested(this::askForMenu);
        view.setOnScroll(this::scroll);
        view.setOnZoom(event -> zoom(event.getZoomFactor(), new Point(event.getX(), event.getY())));
        view.setOnDragOver(event -> {
            if (event.getDragboard().hasContent(GraphView.PAYLOAD)) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        view.setOnDragDropped(this::drop);
    }

    private void hover(MouseEvent event) {
        board.pointer().set(Optional.of(toGraph(event.getX(), event.getY())));
        if (gestures.isAiming()) {
            gestures.drag(new Point(event.getX(), event.getY()));
        }
    }

    private void press(MouseEvent event) {
        view.requestFocus();
        Point at = new Point(event.getX(), event.getY());
        switch (event.getButton()) {
            case PRIMARY -> gestures.press(new Press(at, Press.Button.PRIMARY, modifier(event)));
            case MIDDLE -> gestures.press(new Press(at, Press.Button.MIDDLE, modifier(event)));
            default -> gestures.cancel();
        }
        view.requestLayout();
        event.consume();
    }

    private static Modifier modifier(MouseEvent event) {
        if (event.isShiftDown()) {
            return Modifier.SHIFT;
        }
        if (event.isShortcutDown()) {
            return Modifier.SHORTCUT;
        }
        return event.isAltDown() ? Modifier.ALT : Modifier.NONE;
    }

    private void click(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY
                && event.getClickCount() == 2
                && event.isStillSincePress()
                && modifier(event) == Modifier.NONE) {
            board.report(new Intent.Open(board.graph().getValue().itemAt(toGraph(event.getX(), event.getY()))));
        }
    }

    private void askForMenu(ContextMenuEvent event) {
        // Only some desktops turn the menu key into this event, so KeyInput handles that key for all.
        if (!event.isKeyboardTrigger()) {
            Point pointer = toGraph(event.getX(), event.getY());
            Optional<Item> item = board.graph().getValue().itemAt(pointer);
            if (item.filter(board::isSelected).isEmpty()) {
                board.select(item.map(List::of).orElse(List.of()));
            }
            board.report(new Intent.Menu(item, pointer));
        }
        event.consume();
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            zoom(Math.pow(ZOOM_PER_SCROLLED_PIXEL, event.getDeltaY()), new Point(event.getX(), event.getY()));
        } else {
            board.view(viewport().panned(event.getDeltaX(), event.getDeltaY()));
        }
        event.consume();
    }

    private void zoom(double factor, Point pivot) {
        board.view(viewport().zoomed(viewport().zoom() * factor, pivot));
    }

    private void drop(DragEvent event) {
        if (event.getDragboard().getContent(GraphView.PAYLOAD) instanceof String payload) {
            Point center = toGraph(event.getX(), event.getY());
            board.report(new Intent.Drop(payload, corner(center.x()), corner(center.y())));
            view.requestFocus();
            event.setDropCompleted(true);
            event.consume();
        }
    }

    private int corner(double center) {
        return Math.max(0, board.aids().get().snap(center - Node.SIZE / 2.0));
    }

    private Point toGraph(double x, double y) {
        return viewport().toGraph(new Point(x, y));
    }

    private Viewport viewport() {
        return board.viewport().getValue();
    }
}
