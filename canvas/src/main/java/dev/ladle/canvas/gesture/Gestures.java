package dev.ladle.canvas.gesture;

import dev.ladle.canvas.gesture.Press.Button;
import dev.ladle.canvas.gesture.Press.Modifier;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Point;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the gesture that a press starts, and sees it through. */
public final class Gestures {
    /** A hand that clicks moves the pointer a little; this many pixels are not yet a drag. */
    private static final double TREMBLE = 3;

    private final Board board;
    private @Nullable Active active;
    private boolean dragging;

    private record Active(Gesture gesture, Point start, Set<Item> selection, Viewport viewport) {}

    public Gestures(Board board) {
        this.board = board;
    }

    public Optional<Gesture> current() {
        return Optional.ofNullable(active).map(Active::gesture);
    }

    public void press(Press press) {
        cancel();
        Set<Item> selection = board.selection().getValue();
        active = new Active(
                choose(press), press.view(), selection, board.viewport().getValue());
        dragging = false;
    }

    public void drag(Point view) {
        if (active != null && (dragging || view.distanceTo(active.start()) > TREMBLE)) {
            dragging = true;
            active.gesture().drag(view);
        }
    }

    public void release() {
        Optional<Gesture> finished = current();
        active = null;
        finished.ifPresent(Gesture::finish);
    }

    /** Puts back the selection and the view from before the press. False if nothing was under way. */
    public boolean cancel() {
        Active cancelled = active;
        if (cancelled == null) {
            return false;
        }
        active = null;
        board.select(cancelled.selection());
        board.view(cancelled.viewport());
        return true;
    }

    private Gesture choose(Press press) {
        Graph graph = board.graph().getValue();
        Point at = board.viewport().getValue().toGraph(press.view());
        Optional<Node> node = graph.nodeAt(at);
        Optional<Item> item = graph.itemAt(at);
        boolean middle = press.button() == Button.MIDDLE;
        if (node.isPresent() && (middle || press.modifier() == Modifier.SHIFT)) {
            return new ConnectGesture(board, node.get());
        }
        if (middle || (item.isEmpty() && press.modifier() == Modifier.ALT)) {
            return new PanGesture(board, press.view());
        }
        return item.isPresent()
                ? new MoveGesture(board, item.get(), at, press.modifier())
                : new MarqueeGesture(board, at, press.modifier() != Modifier.NONE);
    }
}
