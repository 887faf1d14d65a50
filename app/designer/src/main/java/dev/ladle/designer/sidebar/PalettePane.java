package dev.ladle.designer.sidebar;

import dev.ladle.canvas.GraphView;
import dev.ladle.designer.diagram.NodeType;
import dev.ladle.designer.look.Parts;
import dev.ladle.icons.Icons;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;

/** The Design tab: types of step or job entry to search, drag and double-click. */
public final class PalettePane extends BorderPane {
    private final TextField search = new TextField();
    private final TreeView<Line<NodeType>> tree;
    private Palette palette = new Palette(List.of());

    public PalettePane(Consumer<NodeType> append) {
        tree = Line.tree(append, PalettePane::setUp);
        tree.setId("palette");

        search.setId("step-search");
        search.accessibleTextProperty().bind(search.promptTextProperty());
        search.textProperty().subscribe(this::filter);
        search.setOnAction(_ -> Line.selectedIn(tree).ifPresent(type -> {
            search.clear();
            append.accept(type);
        }));
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        Node lens = Icons.action("search");
        lens.setMouseTransparent(true);
        StackPane.setMargin(lens, new Insets(0, 0, 0, 8));
        setTop(Parts.styled(new StackPane(search, lens), "search"));
        setCenter(tree);
    }

    /** The kinds are what it holds, such as "steps". */
    public void show(Palette loaded, String kinds) {
        tree.setAccessibleText("Palette of " + kinds);
        search.setPromptText("Search " + kinds);
        palette = loaded;
        filter();
    }

    public void startSearch() {
        search.requestFocus();
        search.selectAll();
    }

    private void filter() {
        List<TreeItem<Line<NodeType>>> folders = palette.search(search.getText()).entrySet().stream()
                .map(folder -> Line.heading(
                        folder.getKey(),
                        folder.getValue().stream()
                                .map(type -> Line.leaf(type.title(), () -> tile(type, 20), type))
                                .toList()))
                .toList();
        tree.getSelectionModel().clearSelection();
        tree.getRoot().getChildren().setAll(folders);
        boolean searching = !search.getText().isBlank();
        setCenter(searching && folders.isEmpty() ? Parts.label("Nothing matches.", "empty") : tree);
        if (searching && !folders.isEmpty()) {
            tree.getSelectionModel().select(folders.getFirst().getChildren().getFirst());
        }
    }

    private void steer(KeyEvent event) {
        switch (event.getCode()) {
            case DOWN -> tree.getSelectionModel().selectNext();
            case UP -> tree.getSelectionModel().selectPrevious();
            case ESCAPE -> search.clear();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private static void setUp(Line.Cell<NodeType> cell) {
        cell.setOnMouseEntered(_ -> cell.setTooltip(
                cell.subject().map(type -> new Tooltip(type.help())).orElse(null)));
        cell.setOnDragDetected(_ -> cell.subject().ifPresent(type -> {
            SnapshotParameters transparent = new SnapshotParameters();
            transparent.setFill(Color.TRANSPARENT);
            Dragboard dragboard = cell.startDragAndDrop(TransferMode.COPY);
            dragboard.setContent(Map.of(GraphView.PAYLOAD, type.id()));
            dragboard.setDragView(tile(type, 32).snapshot(transparent, null), 16, 16);
        }));
    }

    private static Node tile(NodeType type, double size) {
        return Parts.tile(type.look(), size);
    }
}
