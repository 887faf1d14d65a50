package dev.ladle.bench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.TableView;
import javafx.stage.Window;

/** Acts in a window, and waits as its user would. */
final class Frames {
    private Frames() {}

    /** Does something on the UI thread, and returns after the first frame that is laid out with the condition met. */
    static void after(Runnable action, BooleanSupplier shown) throws Exception {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Runnable look = () -> {
            if (shown.getAsBoolean()) {
                done.complete(true);
            }
        };
        Platform.runLater(() -> {
            action.run();
            scene().addPostLayoutPulseListener(look);
            Platform.requestNextPulse();
        });
        done.get(1, TimeUnit.MINUTES);
        Platform.runLater(() -> scene().removePostLayoutPulseListener(look));
    }

    static Scene scene() {
        return Window.getWindows().getFirst().getScene();
    }

    static boolean hasRows(String tableId) {
        return scene().lookup("#" + tableId) instanceof TableView<?> table
                && !table.getItems().isEmpty();
    }
}
