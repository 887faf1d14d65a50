package dev.ladle.designer.window;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Options;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.icons.Icons;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The welcome page, and a tab for each open document. */
final class DocumentTabs extends TabPane {
    private final Workspace workspace;
    private final Popups popups;
    private final Tab welcome;
    private final Map<Editor, Tab> tabs = new HashMap<>();

    DocumentTabs(Workspace workspace, Popups popups) {
        this.workspace = workspace;
        this.popups = popups;
        welcome = new Tab("Welcome", new WelcomePage(workspace, popups.commands()));
        welcome.setClosable(false);
        setTabClosingPolicy(TabClosingPolicy.ALL_TABS);
        getTabs().add(welcome);
        workspace.editors().addListener((ListChangeListener<Editor>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(this::remove);
                change.getAddedSubList().forEach(this::add);
            }
        });
        workspace.current().subscribe(editor -> {
            getSelectionModel().select(editor.map(tabs::get).orElse(welcome));
            Platform.runLater(this::focusCanvas);
        });
        getSelectionModel()
                .selectedItemProperty()
                .subscribe((_, tab) -> workspace
                        .current()
                        .set(Optional.ofNullable(tab).map(selected -> (Editor) selected.getUserData())));
    }

    void focusCanvas() {
        if (getSelectionModel().getSelectedItem().getContent() instanceof EditorPane pane) {
            pane.focusCanvas();
        }
    }

    private void add(Editor editor) {
        EditorPane pane = new EditorPane(editor, popups, workspace.memory().options());
        pane.darkProperty().bind(workspace.memory().dark());
        editor.board().aids().bind(workspace.memory().options().map(Options::aids));
        Tab tab = new Tab("", pane);
        tab.setUserData(editor);
        tab.setGraphic(Icons.action(editor.transformation().isPresent() ? "transformation" : "job"));
        tab.textProperty().bind(editor.markedTitle());
        tab.setOnCloseRequest(event -> {
            event.consume();
            workspace.close(editor);
        });
        tabs.put(editor, tab);
        getTabs().add(tab);
    }

    private void remove(Editor editor) {
        Tab tab = tabs.remove(editor);
        if (tab != null && tab.getContent() instanceof EditorPane pane) {
            pane.darkProperty().unbind();
            editor.board().aids().unbind();
            getTabs().remove(tab);
        }
    }
}
