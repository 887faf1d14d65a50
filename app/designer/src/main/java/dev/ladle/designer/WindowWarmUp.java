package dev.ladle.designer;

import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.stage.Window;
import javafx.util.Duration;

/** The training run for the start-up cache of the packaged designer: it shows the window on some files, and ends. */
public final class WindowWarmUp {
    /** Long enough for the files, the palette and the rehearsal of a sample to arrive from the background. */
    private static final Duration SHOWN = Duration.seconds(5);

    private WindowWarmUp() {}

    public static void main(String[] files) {
        Platform.startup(() -> {
            PauseTransition shown = new PauseTransition(SHOWN);
            shown.setOnFinished(_ -> Platform.exit());
            var _ = Window.getWindows().subscribe(shown::play);
        });
        Designer.launch(Stream.of(files).map(Path::of).toList());
        System.exit(0);
    }
}
