package dev.ladle.canvas.gesture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.gesture.Press.Button;
import dev.ladle.canvas.gesture.Press.Modifier;
import dev.ladle.canvas.model.Edge;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Note;
import dev.ladle.drawing.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GesturesTest {
    private static final Item A = new Item.OfNode("a");
    private static final Item B = new Item.OfNode("b");
    private static final Point ON_A = new Point(110, 110);
    private static final Point ON_B = new Point(310, 110);
    private static final Point NOWHERE = new Point(50, 50);

    private final Board board = new Board();
    private final Gestures gestures = board.gestures();
    private final List<Intent> intents = new ArrayList<>();

    @BeforeEach
    void showTwoNodes() {
        board.onIntent(intents::add);
        board.view(Viewport.INITIAL.sized(800, 600));
        board.show(new Graph(
                List.of(node("a", 100, 100), node("b", 300, 100)),
                List.of(new Edge("a", "b", Edge.Style.PLAIN, List.of())),
                List.of(new Note(0, "Remember", 96, 304, Note.Style.PLAIN))));
    }

    @Test
    void aClickSelectsANodeAnEdgeANoteOrNothing() {
        assertThat(click(ON_A, Modifier.NONE)).containsExactly(A);
        assertThat(click(new Point(200, 118), Modifier.NONE)).containsExactly(new Item.OfEdge("a", "b"));
        assertThat(click(new Point(110, 310), Modifier.NONE)).containsExactly(new Item.OfNote(0));
        assertThat(click(NOWHERE, Modifier.NONE)).isEmpty();
        assertThat(intents).containsExactly(new Intent.Click(new Item.OfEdge("a", "b")));
    }

    @Test
    void aClickWithAModifierAddsAndRemoves() {
        click(ON_B, Modifier.NONE);
        assertThat(click(ON_A, Modifier.SHORTCUT)).containsExactly(B, A);
        assertThat(click(ON_B, Modifier.SHIFT)).containsExactly(A);
    }

    @Test
    void aTremblingClickMovesNothing() {
        drag(Button.PRIMARY, Modifier.NONE, ON_A, new Point(112, 111));
        assertThat(intents).isEmpty();
    }

    @Test
    void theSelectionMovesTogetherAndSnaps() {
        drag(Button.PRIMARY, Modifier.NONE, NOWHERE, new Point(400, 200));
        drag(Button.PRIMARY, Modifier.NONE, ON_A, new Point(140, 110));
        drag(Button.PRIMARY, Modifier.ALT, ON_A, new Point(140, 110));
        assertThat(intents)
                .containsExactly(new Intent.Move(Set.of(A, B), 28, -4), new Intent.Move(Set.of(A, B), 30, 0));
    }

    @Test
    void nothingMovesOffTheCanvas() {
        drag(Button.PRIMARY, Modifier.NONE, ON_A, new Point(-500, -500));
        assertThat(intents).containsExactly(new Intent.Move(Set.of(A), -100, -100));
    }

    @Test
    void shiftAndTheMiddleButtonConnectTwoNodes() {
        drag(Button.PRIMARY, Modifier.SHIFT, ON_A, ON_B);
        drag(Button.MIDDLE, Modifier.NONE, ON_B, ON_A);
        drag(Button.PRIMARY, Modifier.SHIFT, ON_A, NOWHERE);
        drag(Button.PRIMARY, Modifier.SHIFT, ON_A, new Point(120, 120));
        assertThat(intents).containsExactly(new Intent.Connect("a", "b"), new Intent.Connect("b", "a"));
    }

    @Test
    void cancellingAnyGestureLeavesAllAsItWas() {
        board.select(List.of(B));
        Viewport viewport = board.viewport().getValue();
        for (Button button : Button.values()) {
            for (Modifier modifier : Modifier.values()) {
                for (Point start : List.of(ON_A, new Point(500, 400))) {
                    gestures.press(new Press(start, button, modifier));
                    gestures.drag(ON_B);
                    assertThat(gestures.cancel()).isTrue();
                    gestures.release();
                    assertThat(board.selection().getValue()).containsExactly(B);
                    assertThat(board.viewport().getValue()).isEqualTo(viewport);
                }
            }
        }
        assertThat(intents).isEmpty();
    }

    @Test
    void gesturesFollowPanAndZoom() {
        drag(Button.MIDDLE, Modifier.NONE, NOWHERE, new Point(0, 0));
        board.view(board.viewport().getValue().zoomed(2, new Point(60, 60)));
        drag(Button.PRIMARY, Modifier.ALT, new Point(60, 60), new Point(100, 60));
        assertThat(intents).containsExactly(new Intent.Move(Set.of(A), 20, 0));
    }

    @Test
    void arrowsWalkAndNudge() {
        Arrows.RIGHT.walk(board);
        assertThat(board.selection().getValue()).containsExactly(A);
        Arrows.RIGHT.walk(board);
        Arrows.RIGHT.walk(board);
        Arrows.DOWN.nudge(board);
        assertThat(intents).containsExactly(new Intent.Move(Set.of(B), 0, 16));
    }

    @Test
    void whatLeavesTheGraphLeavesTheSelection() {
        board.selectAll();
        board.show(new Graph(List.of(node("b", 0, 0)), List.of(), List.of()));
        assertThat(board.selection().getValue()).containsExactly(B);
    }

    private static Node node(String id, int x, int y) {
        return new Node(id, id, x, y, new Node.Icon("M0 0", "#000000"), List.of(), "");
    }

    private Set<Item> click(Point at, Modifier modifier) {
        drag(Button.PRIMARY, modifier, at, at);
        return board.selection().getValue();
    }

    private void drag(Button button, Modifier modifier, Point from, Point to) {
        gestures.press(new Press(from, button, modifier));
        gestures.drag(to);
        gestures.release();
    }
}
