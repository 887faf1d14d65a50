package dev.ladle.designer;

import dev.ladle.designer.insight.Rehearsal;
import dev.ladle.designer.recovery.Recovery;
import dev.ladle.designer.window.Alerts;
import dev.ladle.designer.window.MainWindow;
import dev.ladle.designer.window.SystemFilePicker;
import dev.ladle.designer.workspace.Background;
import dev.ladle.designer.workspace.DiskWatch;
import dev.ladle.designer.workspace.Examples;
import dev.ladle.designer.workspace.Memory;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.Homes;
import dev.ladle.engine.plugin.Plugins;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Joins the window to the real desktop and the user's settings. */
public final class DesignerApplication extends Application {
    private final Background background = new Background(Platform::runLater);
    private @Nullable Memory memory;

    /** Runs before the UI thread has anything to show, and not on it. */
    @Override
    public void init() {
        memory = new Memory(Homes.ladle().resolve("designer.properties"), background);
    }

    @Override
    public void start(Stage stage) {
        show(stage, getParameters().getRaw().stream().map(Path::of).toList());
    }

    /** Shows the window on these files, after {@link #init}. */
    public Workspace show(Stage stage, List<Path> files) {
        Alerts alerts = new Alerts(stage);
        Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> alerts.reportFault(failure));
        Workspace workspace = new Workspace(
                background, alerts, new SystemFilePicker(stage), Examples.installed(), Objects.requireNonNull(memory));
        workspace.open(files);
        new MainWindow(stage, workspace).show();
        Recovery.start(workspace, alerts, Homes.ladle().resolve("recovery"));
        new DiskWatch(workspace, alerts).whileFocused(stage);
        background.call(
                () -> Plugins.installed().verify(),
                problems -> {
                    if (!problems.isEmpty()) {
                        alerts.complain("Ladle goes on without some plugins", String.join("\n\n", problems));
                    }
                },
                alerts::reportFault);
        Rehearsal.start(stage.getScene(), background);
        return workspace;
    }

    @Override
    public void stop() {
        background.close();
    }
}
