package dev.ladle.canvas.gesture;

import dev.ladle.canvas.gesture.Press.Button;
import dev.ladle.canvas.gesture.Press.Modifier;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.drawing.Point;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Chooses the gesture that a press starts, and sees it through. */
public final class Gestures {
    /** A hand that clicks moves the pointer a little; this many pixels are not yet a drag. */
    private static final double TREMBLE = 3;

    private final Board board;
    private final ObjectProperty<Optional<Active>> active = new SimpleObjectProperty<>(Optional.empty());
    private boolean aiming;
    private boolean dragging;

    private record Active(Gesture gesture, Point start, Set<Item> selection, Viewport viewport) {}

    public Gestures(Board board) {
        this.board = board;
    }

    public Optional<Gesture> current() {
        return active.get().map(Active::gesture);
    }

    public ObservableValue<Boolean> underWay() {
        return active.map(Optional::isPresent);
    }

    public boolean isDragging() {
        return dragging && !aiming && active.get().isPresent();
    }

    /** Whether an edge follows the pointer with no button held. */
    public boolean isAiming() {
        return aiming && active.get().isPresent();
    }

    /** Starts an edge from a node, or else to it, which the next click ends. */
    public void aim(Node node, boolean outward) {
        Point start = board.viewport().getValue().toView(node.area().center());
        begin(() -> new ConnectGesture(board, node, outward), start);
        aiming = true;
        dragging = true;
        drag(start);
    }

    public void press(Press press) {
        if (isAiming()) {
            drag(press.view());
        } else {
            begin(() -> choose(press), press.view());
        }
    }

    public void drag(Point view) {
        active.get()
                .filter(now -> dragging || view.distanceTo(now.start()) > TREMBLE)
                .ifPresent(now -> {
                    dragging = true;
                    now.gesture().drag(view);
                });
    }

    public void release() {
        Optional<Gesture> finished = current();
        active.set(Optional.empty());
        finished.ifPresent(Gesture::finish);
    }

    /** Puts back the selection and the view from before the press. False if nothing was under way. */
    public boolean cancel() {
        Optional<Active> cancelled = active.get();
        active.set(Optional.empty());
        cancelled.ifPresent(before -> {
            board.select(before.selection());
            board.view(before.viewport());
        });
        return cancelled.isPresent();
    }

    private void begin(Supplier<Gesture> gesture, Point start) {
        cancel();
        Set<Item> selection = board.selection().getValue();
        aiming = false;
        dragging = false;
        active.set(Optional.of(
                new Active(gesture.get(), start, selection, board.viewport().getValue())));
    }

    private Gesture choose(Press press) {
        Graph graph = board.graph().getValue();
        Point at = board.viewport().getValue().toGraph(press.view());
        Optional<Node> node = graph.nodeAt(at);
        Optional<Item> item = graph.itemAt(at);
        boolean middle = press.button() == Button.MIDDLE;
        if (node.isPresent() && (middle || press.modifier() == Modifier.SHIFT)) {
            return new ConnectGesture(board, node.get(), true);
        }
        if (middle || (item.isEmpty() && press.modifier() == Modifier.ALT)) {
            return new PanGesture(board, press.view());
        }
        return item.isPresent()
                ? new MoveGesture(board, item.get(), at, press.modifier())
                : new MarqueeGesture(board, at, press.modifier() != Modifier.NONE);
    }
}
