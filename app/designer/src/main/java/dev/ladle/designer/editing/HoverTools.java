package dev.ladle.designer.editing;

import dev.ladle.canvas.GraphView;
import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.gesture.Gestures;
import dev.ladle.canvas.gesture.Viewport;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Node;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.drawing.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** The small toolbar that appears over a step when the pointer rests on it. Lay it over the canvas. */
public final class HoverTools extends HBox {
    private static final Duration REST = Duration.millis(400);
    private static final double GAP = 9;

    private final Board board;
    private final GraphView canvas;
    private final PauseTransition resting = new PauseTransition(REST);
    private Optional<Node> node = Optional.empty();

    public HoverTools(Board board, GraphView canvas, ObservableValue<Boolean> wanted) {
        this.board = board;
        this.canvas = canvas;
        getStyleClass().add("hover-tools");
        getStylesheets().add(EditingDialogs.STYLESHEET);
        setManaged(false);
        setVisible(false);
        getChildren()
                .addAll(
                        connector("Draw a hop to here", "hop-in", false),
                        Controls.tool(tool(
                                "Edit", "edit", target -> board.report(new Intent.Open(Optional.of(target.item()))))),
                        Controls.tool(tool(
                                "Menu",
                                "menu",
                                target -> board.report(new Intent.Menu(
                                        Optional.of(target.item()),
                                        target.area().center())))),
                        connector("Draw a hop from here", "hop-out", true));
        resting.setOnFinished(_ -> {
            if (!isHover() && board.gestures().current().isEmpty()) {
                showOver(underPointer().filter(_ -> wanted.getValue()));
            }
        });
        board.pointer().subscribe(_ -> resting.playFromStart());
        setOnMouseExited(_ -> resting.playFromStart());
        board.viewport().subscribe(_ -> setVisible(false));
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> setVisible(false));
        canvas.addEventFilter(KeyEvent.KEY_PRESSED, _ -> setVisible(false));
    }

    private Optional<Node> underPointer() {
        return board.pointer().get().flatMap(board.graph().getValue()::nodeAt);
    }

    private void showOver(Optional<Node> target) {
        node = target;
        setVisible(target.isPresent());
        target.map(Node::area).ifPresent(tile -> {
            applyCss();
            autosize();
            Viewport viewport = board.viewport().getValue();
            Point top = viewport.toView(new Point(tile.center().x(), tile.y()));
            double above = top.y() - GAP - getHeight();
            double y = above >= 0 ? above : top.y() + tile.height() * viewport.zoom() + GAP;
            relocate(
                    Math.rint(Math.max(0, Math.min(top.x() - getWidth() / 2, viewport.width() - getWidth()))),
                    Math.rint(y));
        });
    }

    private Action tool(String title, String icon, Consumer<Node> work) {
        return Action.of(title, () -> {
                    setVisible(false);
                    canvas.requestFocus();
                    node.flatMap(shown -> board.graph().getValue().node(shown.id()))
                            .ifPresent(target -> {
                                if (!board.isSelected(target.item())) {
                                    board.select(List.of(target.item()));
                                }
                                work.accept(target);
                            });
                })
                .icon(icon);
    }

    /** As in Spoon, it can be clicked or dragged. */
    private javafx.scene.Node connector(String title, String icon, boolean outward) {
        Gestures gestures = board.gestures();
        Action action = tool(title, icon, target -> gestures.aim(target, outward));
        javafx.scene.Node button = Controls.tool(action);
        button.setOnDragDetected(_ -> action.work().run());
        button.setOnMouseDragged(event -> {
            Point2D view = canvas.sceneToLocal(event.getSceneX(), event.getSceneY());
            gestures.drag(new Point(view.getX(), view.getY()));
            canvas.requestLayout();
        });
        button.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (!event.isStillSincePress()) {
                gestures.release();
            }
        });
        return button;
    }
}
