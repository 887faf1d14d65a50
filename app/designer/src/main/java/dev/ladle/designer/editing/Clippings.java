package dev.ladle.designer.editing;

import dev.ladle.canvas.gesture.Aids;
import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.layout.AutoLayout;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Placed;
import dev.ladle.designer.editor.CanvasEdits;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.editor.GraphEdits;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Point;
import dev.ladle.engine.edit.Clipping;
import dev.ladle.engine.edit.Paste;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Cut, copy, paste and duplicate, for one document. */
public record Clippings(Editor editor) {
    private static final int OFFSET = 4 * AutoLayout.GRID;

    boolean canCopy() {
        return !editor.selectedNodes().isEmpty() || !selectedNotes().isEmpty();
    }

    void copy() {
        Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, selection().xml()));
    }

    void cut() {
        copy();
        new CanvasEdits(editor).deleteSelection();
    }

    /** At the place given, or else near where it was copied from if that is on view. */
    public void paste(Optional<Point> at) {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        editor.attempt("Paste", () -> {
            Clipping clipping = Clipping.parse(text);
            Area visible = editor.board().viewport().getValue().visible();
            Point origin = new Point(clipping.left(), clipping.top());
            add(clipping, at.orElse(visible.contains(origin) ? origin : visible.center()));
        });
    }

    public void duplicate() {
        editor.board().selectedArea().ifPresent(area -> add(selection(), new Point(area.x(), area.bottom() + OFFSET)));
    }

    private void add(Clipping clipping, Point at) {
        Board board = editor.board();
        Set<Item> before = board.graph().getValue().items().collect(Collectors.toSet());
        Aids aids = board.aids().get();
        int x = Math.max(0, aids.snap(at.x()));
        editor.apply(new Paste(clipping, x, new CanvasEdits(editor).freeRow(x, Math.max(0, aids.snap(at.y())))));
        board.select(board.graph()
                .getValue()
                .placed()
                .map(Placed::item)
                .filter(item -> !before.contains(item))
                .toList());
        board.revealSelection();
    }

    private Clipping selection() {
        return GraphEdits.of(editor.document()).clip(editor.selectedNodes(), selectedNotes());
    }

    private List<Integer> selectedNotes() {
        return editor.board().selection().getValue().stream()
                .flatMap(item -> item instanceof Item.OfNote(int index) ? Stream.of(index) : Stream.empty())
                .toList();
    }
}
