package dev.ladle.designer.form;

import dev.ladle.designer.look.Theme;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** An empty window for dialogs to open on. {@code -Ddark=true} gives them the dark theme. */
public abstract class DialogFixture extends ApplicationTest {
    protected Stage owner;

    @Override
    public void start(Stage stage) {
        Theme.use(Boolean.getBoolean("dark"));
        owner = stage;
        stage.setScene(new Scene(new Pane(), 200, 100));
        stage.show();
    }

    @AfterEach
    protected void closeDialogs() {
        interact(() -> List.copyOf(Window.getWindows()).stream()
                .filter(window -> window != owner)
                .forEach(Window::hide));
    }

    protected void await(Callable<Boolean> done) throws Exception {
        WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(done).get());
    }

    /** Presses a button of the front dialog, or puts the focus in another control, without the wait for a pointer. */
    protected FxRobot use(String query) {
        return interact(() -> {
            front(query).requestFocus();
            if (front(query) instanceof ButtonBase button) {
                button.fire();
            }
        });
    }

    /** In the dialog that was opened last. */
    protected Node front(String query) {
        return frontScene().lookup(query);
    }

    protected Scene frontScene() {
        return Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .toList()
                .getLast()
                .getScene();
    }
}
