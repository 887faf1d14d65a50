package dev.ladle.designer.window;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.form.Clipping;
import dev.ladle.designer.form.Pictures;
import dev.ladle.engine.document.Document;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;

/** Takes a picture of every tab of a dialog in each theme, for {@code tools/screenshots}, and fails on a clipped control. */
abstract class Tourist extends WindowUser {
    private static final String CHOSEN = System.getProperty("dialogs", ".*");
    private static final List<String> THEMES =
            List.of(System.getProperty("themes", "light,dark").split(",", -1));
    private static final int MOST_TABS = Integer.getInteger("tabs", Integer.MAX_VALUE);
    private static final long TIME_TO_LOAD_MILLIS = 500;

    private final List<String> faults = new ArrayList<>();
    private List<String> themes = THEMES;

    @AfterEach
    void nothingIsClipped() {
        List<String> found = List.copyOf(faults);
        faults.clear();
        assertThat(found).isEmpty();
    }

    static Path example(String name) {
        return Path.of(System.getProperty("ladle.checkout"), "examples", name);
    }

    Document openExample(String name) {
        open(example(name));
        return desk.editor().document();
    }

    /** For dialogs that open faster than the theme changes. Elsewhere it changes while the dialog is open. */
    void inEachTheme(Runnable tour) {
        for (String theme : THEMES) {
            themes = List.of(theme);
            use(theme);
            tour.run();
        }
        themes = THEMES;
    }

    void mainWindow(String name, Runnable open) {
        if (("main " + name).matches(CHOSEN)) {
            interact(open).sleep(2 * TIME_TO_LOAD_MILLIS);
            onUi(() -> Pictures.take(window.getScene(), themes.getFirst() + " main " + name));
        }
    }

    void other(String name, Runnable open) {
        visit("other " + name.replace("…", ""), TIME_TO_LOAD_MILLIS, open);
    }

    void visit(String name, long pauseMillis, Runnable open) {
        if (!name.matches(CHOSEN)) {
            return;
        }
        open.run();
        await(() -> Window.getWindows().size() > 1);
        sleep(pauseMillis);
        Scene scene = Window.getWindows().getLast().getScene();
        if (scene.lookup(".tab-pane") instanceof TabPane tabs) {
            for (Tab tab : tabs.getTabs().stream().limit(MOST_TABS).toList()) {
                onUi(() -> tabs.getSelectionModel().select(tab));
                take(scene, name + " " + tabs.getTabs().indexOf(tab) + " " + tab.getText());
            }
        } else {
            take(scene, name);
        }
        onUi(() -> List.copyOf(Window.getWindows()).reversed().stream()
                .filter(other -> !other.equals(window))
                .forEach(Window::hide));
    }

    private void take(Scene scene, String name) {
        for (String theme : themes) {
            use(theme);
            onUi(() -> {
                Clipping.in(scene).forEach(fault -> faults.add(name + ": " + fault));
                Pictures.take(scene, theme + " " + name);
            });
        }
    }

    private void use(String theme) {
        onUi(() -> desk.workspace.memory().change(now -> now.withDark(theme.equals("dark"))));
    }
}
