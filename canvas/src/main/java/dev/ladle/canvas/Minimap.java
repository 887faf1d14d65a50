package dev.ladle.canvas;

import dev.ladle.canvas.drawing.Colors;
import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.gesture.Viewport;
import dev.ladle.canvas.model.Graph;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Pen;
import dev.ladle.drawing.Point;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseEvent;

/** The whole graph in a corner, while some of it is out of view. A click or a drag in it moves the view. */
final class Minimap extends Canvas {
    private static final double WIDTH = 168;
    private static final double HEIGHT = 108;
    private static final double MARGIN = 10;
    private static final double LEAST_DOT = 3;

    private final Board board;
    private final Pen pen;
    private Viewport scaled = Viewport.INITIAL;
    private List<Object> painted = List.of();

    Minimap(Board board, String fontFamily) {
        super(WIDTH, HEIGHT);
        this.board = board;
        pen = new ScreenPen(getGraphicsContext2D(), fontFamily);
        setId("minimap");
        setManaged(false);
        setAccessibleText("Minimap");
        addEventHandler(MouseEvent.ANY, event -> {
            if (event.isPrimaryButtonDown()) {
                board.view(
                        board.viewport().getValue().centeredOn(scaled.toGraph(new Point(event.getX(), event.getY()))));
            }
            event.consume();
        });
    }

    void paint(boolean dark) {
        Graph graph = board.graph().getValue();
        Viewport viewport = board.viewport().getValue();
        Area visible = viewport.visible();
        setVisible(board.aids().get().minimap()
                && viewport.height() > 2 * HEIGHT
                && graph.nodes().stream().anyMatch(node -> !node.area().touches(visible)));
        List<Object> state = List.of(graph, viewport, dark);
        if (!isVisible() || state.equals(painted)) {
            return;
        }
        painted = state;
        relocate(viewport.width() - WIDTH - MARGIN, viewport.height() - HEIGHT - MARGIN);
        Area bounds = graph.bounds().orElseThrow();
        double zoom = Math.min((WIDTH - MARGIN) / bounds.width(), (HEIGHT - MARGIN) / bounds.height());
        scaled = new Viewport(new Point(0, 0), zoom, WIDTH, HEIGHT).centeredOn(bounds.center());

        Area card = new Area(0.5, 0.5, WIDTH - 1, HEIGHT - 1);
        getGraphicsContext2D().clearRect(0, 0, WIDTH, HEIGHT);
        pen.fill(card, 4, Colors.BACKGROUND.in(dark));
        graph.notes().forEach(note -> pen.fill(shrunk(note.area()), 0, Colors.NOTE.in(dark)));
        pen.fill(shrunk(visible), 0, Colors.ACCENT.in(dark).faded(0.16));
        graph.nodes()
                .forEach(node ->
                        pen.fill(shrunk(node.area()), 0, Ink.of(node.icon().color())));
        pen.outline(card, 4, 1, Colors.FAINT.in(dark));
    }

    private Area shrunk(Area area) {
        Point corner = scaled.toView(new Point(area.x(), area.y()));
        return new Area(
                Math.rint(corner.x()),
                Math.rint(corner.y()),
                Math.max(LEAST_DOT, Math.rint(area.width() * scaled.zoom())),
                Math.max(LEAST_DOT, Math.rint(area.height() * scaled.zoom())));
    }
}
