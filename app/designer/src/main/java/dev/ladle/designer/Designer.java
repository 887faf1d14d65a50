package dev.ladle.designer;

import java.nio.file.Path;
import java.util.List;
import javafx.application.Application;

/** Starts the designer. Not an {@link Application} itself, so that JavaFX can be on the class path. */
public final class Designer {
    private Designer() {}

    /** Opens the window on these files, and returns when it is closed. */
    public static void launch(List<Path> files) {
        Application.launch(
                DesignerApplication.class, files.stream().map(Path::toString).toArray(String[]::new));
    }
}
