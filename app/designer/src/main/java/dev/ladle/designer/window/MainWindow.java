package dev.ladle.designer.window;

import dev.ladle.designer.action.Controls;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.diagram.NodeType;
import dev.ladle.designer.editor.CanvasEdits;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.Theme;
import dev.ladle.designer.sidebar.Palette;
import dev.ladle.designer.sidebar.PalettePane;
import dev.ladle.designer.sidebar.ViewTree;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.icons.Icons;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The window: one bar of menus and tools, the sidebar, and the documents. */
public final class MainWindow {
    private static final double WIDTH = 1440;
    private static final double HEIGHT = 900;
    private static final double SIDEBAR_WIDTH = 232;

    private final Stage stage;
    private final Workspace workspace;
    private final Commands commands;
    private final DocumentTabs documents;
    private final PalettePane palette = new PalettePane(this::append);
    private final TabPane sidebar;

    public MainWindow(Stage stage, Workspace workspace) {
        this.stage = stage;
        this.workspace = workspace;
        workspace.memory().dark().subscribe(Theme::use);
        commands = new Commands(stage, workspace);
        Popups popups = new Popups(stage, commands);
        documents = new DocumentTabs(workspace, popups);
        sidebar = new TabPane(
                Parts.lazyTab("Design", () -> palette), Parts.lazyTab("View", () -> new ViewTree(workspace, popups)));
        sidebar.getStyleClass().add("sidebar");
        workspace.current().map(_ -> isJobInFront()).subscribe(this::showPalette);
    }

    public void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(WIDTH, screen.getWidth());
        SplitPane split = new SplitPane(sidebar, new StackPane(documents, commands.repositories.notice()));
        SplitPane.setResizableWithParent(sidebar, false);
        sidebar.setMinWidth(140);
        split.setDividerPositions(SIDEBAR_WIDTH / width);
        BorderPane root = Parts.styled(new BorderPane(split), "workbench");
        root.setTop(topBar());
        Scene scene = new Scene(root, width, Math.min(HEIGHT, screen.getHeight()));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::claimPreviewKey);
        stage.setScene(scene);
        stage.setMinWidth(860);
        stage.setMinHeight(480);
        stage.titleProperty().bind(workspace.windowTitle());
        stage.setOnCloseRequest(event -> {
            event.consume();
            commands.exit();
        });
        stage.show();
        Platform.runLater(() -> stage.getIcons().add(Icons.applicationImage(64)));
    }

    private boolean isJobInFront() {
        return workspace.current().get().flatMap(Editor::job).isPresent();
    }

    private void showPalette(boolean ofJobs) {
        workspace
                .background()
                .call(
                        () -> loadPalette(ofJobs),
                        loaded -> {
                            if (ofJobs == isJobInFront()) {
                                palette.show(loaded, ofJobs ? "job entries" : "steps");
                            }
                        },
                        new Alerts(stage)::reportFault);
    }

    /** The search reads every step's declaration, which is better done before the UI thread needs it. */
    private static Palette loadPalette(boolean ofJobs) {
        Palette loaded = new Palette(ofJobs ? NodeType.entries() : NodeType.steps());
        loaded.search("");
        return loaded;
    }

    private Node topBar() {
        MenuBar menus = new MenuBar();
        commands.menus(this::findStep).forEach(menu -> menus.getMenus().add(Controls.menu(menu)));
        HBox bar = Parts.styled(new HBox(Icons.application(20), menus), "top-bar");
        commands.toolbar().forEach(entry -> bar.getChildren().add(Controls.tool(entry)));
        Label zoom = Parts.label("", "zoom");
        zoom.textProperty()
                .bind(workspace.following(
                        editor -> editor.board().viewport().map(view -> Math.round(view.zoom() * 100) + "%"), ""));
        bar.getChildren()
                .addAll(
                        Parts.spring(),
                        commands.repositories.indicator(),
                        zoom,
                        Controls.tool(commands.zoomOut),
                        Controls.tool(commands.zoomIn),
                        Controls.tool(commands.zoomToFit),
                        Controls.tool(Entry.Divider.DIVIDER),
                        Controls.tool(commands.results),
                        Controls.tool(commands.dark));
        return bar;
    }

    /** JavaFX gives F10 to the menu bar, where Spoon previews. */
    private void claimPreviewKey(KeyEvent event) {
        if (commands.preview.key().orElseThrow().match(event)) {
            event.consume();
            if (commands.preview.enabled().getValue()) {
                commands.preview.work().run();
            }
        }
    }

    private void findStep() {
        sidebar.getSelectionModel().selectFirst();
        palette.startSearch();
    }

    /** A type chosen with no document of its kind in front starts a new one. */
    private void append(NodeType type) {
        if (type instanceof NodeType.OfEntry && !isJobInFront()) {
            workspace.newJob();
        } else if (type instanceof NodeType.OfStep
                && workspace.current().get().flatMap(Editor::transformation).isEmpty()) {
            workspace.newTransformation();
        }
        new CanvasEdits(workspace.current().get().orElseThrow()).append(type);
        documents.focusCanvas();
    }
}
