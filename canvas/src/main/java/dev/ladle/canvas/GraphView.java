package dev.ladle.canvas;

import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.gesture.Gesture;
import dev.ladle.canvas.gesture.Gestures;
import dev.ladle.canvas.gesture.Viewport;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Note;
import dev.ladle.drawing.Point;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Tooltip;
import javafx.scene.input.DataFormat;
import javafx.scene.input.InputEvent;
import javafx.scene.layout.Region;

/** The graph editor: shows a {@link Board}, and turns mouse and keys into its selection, view and intents. */
public final class GraphView extends Region {
    /** The format of what can be dragged in: a string that comes back in the drop's intent. */
    public static final DataFormat PAYLOAD = new DataFormat("application/x-ladle-node");

    private static final double LEAST_FIRST_ZOOM = 0.7;

    private final Board board;
    private final Gestures gestures;
    private final Canvas canvas = new Canvas();
    private final Screen screen;
    private final Minimap minimap;
    private final BooleanProperty dark = new SimpleBooleanProperty();
    private Optional<Tooltip> tooltip = Optional.empty();

    public GraphView(Board board, String fontFamily) {
        this.board = board;
        gestures = board.gestures();
        minimap = new Minimap(board, fontFamily);
        screen = new Screen(canvas.getGraphicsContext2D(), fontFamily);
        canvas.setManaged(false);
        getChildren().addAll(canvas, minimap);
        getStyleClass().add("graph-view");
        // The canvas covers everything, so what lies behind it need not be painted with each frame.
        setOpaqueInsets(Insets.EMPTY);
        setFocusTraversable(true);
        new MouseInput(this, board, gestures).install();
        KeyInput keys = new KeyInput(board, gestures);
        setOnKeyPressed(keys);
        setOnKeyTyped(keys::type);
        setAccessibleRoleDescription("graph editor");
        setAccessibleHelp("The arrow keys select, Enter edits, the menu key offers the rest, and typing adds a node.");
        setOnMouseMoved(event -> explain(new Point(event.getX(), event.getY())));

        // Painting while laying out makes one picture per frame, however many things have changed.
        addEventFilter(InputEvent.ANY, _ -> gestures.current().ifPresent(_ -> requestLayout()));
        board.graph().subscribe(_ -> requestLayout());
        board.viewport().subscribe(_ -> requestLayout());
        dark.subscribe(_ -> requestLayout());
        board.aids().subscribe(_ -> requestLayout());
        gestures.underWay().subscribe(_ -> requestLayout());
        board.selection().subscribe(selection -> {
            setAccessibleText(selection.isEmpty() ? "Canvas" : "Canvas, selected: " + selectedLabels());
            requestLayout();
        });
    }

    public BooleanProperty darkProperty() {
        return dark;
    }

    /** Where a place of the graph is on the screen. */
    public Point2D toScreen(Point graph) {
        Point view = board.viewport().getValue().toView(graph);
        return localToScreen(view.x(), view.y());
    }

    @Override
    protected void layoutChildren() {
        Viewport before = board.viewport().getValue();
        if (before.width() != getWidth() || before.height() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            board.view(before.sized(getWidth(), getHeight()));
            if (before.width() == 0 || before.height() == 0) {
                board.fit(LEAST_FIRST_ZOOM);
            }
        }
        Optional<Gesture> gesture = gestures.current();
        Graph graph = board.graph().getValue();
        screen.paint(
                gesture.map(current -> current.preview(graph)).orElse(graph),
                board.selection().getValue(),
                board.viewport().getValue(),
                board.aids().get(),
                gestures.isDragging(),
                dark.get());
        minimap.paint(dark.get());
        gesture.ifPresent(current -> current.sketch(screen));
    }

    private String selectedLabels() {
        return board.selection().getValue().stream().map(this::spoken).collect(Collectors.joining(", "));
    }

    private String spoken(Item item) {
        Graph graph = board.graph().getValue();
        UnaryOperator<String> label = id -> graph.node(id).map(Node::label).orElse(id);
        return switch (item) {
            case Item.OfNode(String id) ->
                (label.apply(id) + " " + graph.node(id).map(Node::tooltip).orElse("")).strip();
            case Item.OfEdge(String from, String to) -> "arrow from " + label.apply(from) + " to " + label.apply(to);
            case Item.OfNote(int index) ->
                "note "
                        + graph.notes().stream()
                                .skip(index)
                                .findFirst()
                                .map(Note::text)
                                .orElse("");
        };
    }

    private void explain(Point view) {
        Optional<String> text = board.graph()
                .getValue()
                .nodeAt(board.viewport().getValue().toGraph(view))
                .map(Node::tooltip)
                .filter(words -> !words.isEmpty());
        if (!text.equals(tooltip.map(Tooltip::getText))) {
            tooltip.ifPresent(old -> {
                old.hide();
                Tooltip.uninstall(this, old);
            });
            tooltip = text.map(Tooltip::new);
            tooltip.ifPresent(tip -> Tooltip.install(this, tip));
        }
    }
}
