package dev.ladle.designer.window;

import dev.ladle.canvas.GraphView;
import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.diagram.NodeType;
import dev.ladle.designer.editing.FieldsDialog;
import dev.ladle.designer.editing.HoverTools;
import dev.ladle.designer.editor.CanvasEdits;
import dev.ladle.designer.editor.CanvasEdits.HopChoice;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.editor.Inspection;
import dev.ladle.designer.finder.StepFinder;
import dev.ladle.designer.insight.Insight;
import dev.ladle.designer.job.HopConditions;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.Theme;
import dev.ladle.designer.results.ResultsPane;
import dev.ladle.designer.workspace.Options;
import dev.ladle.drawing.Point;
import dev.ladle.icons.Icons;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The content of a document's tab: notices, the canvas, and Execution Results below it. */
final class EditorPane extends SplitPane {
    private static final int MOST_NOTICES = 3;
    private static final double CANVAS_SHARE = 0.6;

    private final Editor editor;
    private final Popups popups;
    private final CanvasEdits edits;
    private final GraphView canvas;
    private final ObservableValue<Options> options;
    private final Insight insight;
    private Optional<ResultsPane> results = Optional.empty();

    EditorPane(Editor editor, Popups popups, ObservableValue<Options> options) {
        this.options = options;
        this.editor = editor;
        this.popups = popups;
        edits = new CanvasEdits(editor);
        canvas = new GraphView(editor.board(), Theme.FONT_FAMILY);
        editor.board().onIntent(this::obey);
        insight = new Insight(editor, canvas);

        Label hint = Parts.label(
                "Drag " + (editor.job().isPresent() ? "Start" : "a step")
                        + " here from the Design tab, or just type its name.\nShift-drag from one to another to draw a hop.",
                "canvas-hint");
        hint.setMouseTransparent(true);
        hint.visibleProperty()
                .bind(editor.board().graph().map(graph -> graph.bounds().isEmpty()));
        VBox notices = new VBox();
        editor.inspection()
                .map(Inspection::notices)
                .subscribe(texts -> notices.getChildren()
                        .setAll(texts.stream()
                                .limit(MOST_NOTICES)
                                .map(text -> Parts.styled(new Label(text, Icons.action("warning")), "banner"))
                                .toList()));
        BorderPane top = new BorderPane(new StackPane(
                canvas, hint, insight, new HoverTools(editor.board(), canvas, options.map(Options::hoverTools))));
        top.setTop(notices);
        top.setMinSize(0, 80);
        setOrientation(Orientation.VERTICAL);
        getItems().add(top);
        editor.resultsShown().subscribe(this::showResults);
    }

    BooleanProperty darkProperty() {
        return canvas.darkProperty();
    }

    void focusCanvas() {
        // The canvas of a new tab is in no scene until this pane has its skin.
        if (getSkin() == null) {
            applyCss();
        }
        canvas.requestFocus();
    }

    private void showResults(boolean shown) {
        if (shown) {
            ResultsPane pane =
                    results.orElseGet(() -> new ResultsPane(editor, insight.tabs(), popups.drillDown(editor)::open));
            results = Optional.of(pane);
            setResizableWithParent(pane, false);
            getItems().add(pane);
            setDividerPositions(CANVAS_SHARE);
        } else {
            results.ifPresent(getItems()::remove);
        }
    }

    private void obey(Intent intent) {
        switch (intent) {
            case Intent.Move move -> edits.move(move);
            case Intent.Split split -> edits.split(split);
            case Intent.Click(Item.OfEdge hop) -> {
                if (!new HopConditions(editor, hop).cycleUnderPointer()
                        && options.getValue().clickTogglesHop()) {
                    edits.toggle(hop);
                }
            }
            case Intent.Type(String character) -> type(character);
            case Intent.Delete _ -> edits.deleteSelection();
            case Intent.Connect(String from, String to) -> connect(from, to);
            case Intent.Drop(String type, int x, int y) ->
                NodeType.offeredIn(editor.document()).stream()
                        .filter(offered -> offered.id().equals(type))
                        .findFirst()
                        .ifPresent(found -> edits.add(found, x, y));
            case Intent.Open(var item) ->
                item.ifPresentOrElse(
                        opened -> popups.open(editor, opened),
                        popups.commands().settings.work());
            case Intent.Menu(var item, Point at) -> popUp(popups.menuAt(editor, item, at), at);
        }
    }

    /** As in Spoon, a space shows the output fields of the step under the pointer. Anything else starts a step's name. */
    private void type(String character) {
        if (character.isBlank() && editor.job().isPresent()) {
            return;
        }
        Board board = editor.board();
        if (character.isBlank()) {
            board.pointer()
                    .get()
                    .flatMap(board.graph().getValue()::nodeAt)
                    .map(node -> node.id())
                    .or(editor::selectedStep)
                    .ifPresent(step -> FieldsDialog.show(getScene().getWindow(), editor, step, true));
        } else {
            StepFinder.show(getScene().getWindow(), editor.document(), character, edits::insert);
        }
    }

    private void connect(String from, String to) {
        List<HopChoice> choices = edits.hopChoices(from, to);
        if (choices.size() == 1) {
            editor.apply(choices.getFirst().edit());
        } else if (!choices.isEmpty()) {
            Graph graph = editor.board().graph().getValue();
            popUp(
                    Popups.choices(editor, choices),
                    graph.node(to).orElseThrow().area().center());
        }
    }

    private void popUp(List<Entry> entries, Point at) {
        Point2D screen = canvas.toScreen(at);
        // Owned by the window: a popup does not hide on a click in the node that owns it.
        Controls.popup(entries).show(getScene().getWindow(), screen.getX(), screen.getY());
    }
}
