package dev.ladle.designer;

import java.nio.file.Path;
import java.util.List;
import java.util.logging.Logger;
import javafx.application.Application;

/** Starts the designer. Not an {@link Application} itself, so that JavaFX can be on the class path. */
public final class Designer {
    /** Held here, since the logging system would let it go with its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Designer() {}

    /** Opens the window on these files, and returns when it is closed. */
    public static void launch(List<Path> files) {
        hushJavaFx();
        Application.launch(
                DesignerApplication.class, files.stream().map(Path::toString).toArray(String[]::new));
    }

    /** JavaFX warns of being on the class path, where it works as well and where the user can do nothing about it. */
    public static void hushJavaFx() {
        JAVAFX_LOG.setFilter(line -> !String.valueOf(line.getMessage()).startsWith("Unsupported JavaFX configuration"));
    }
}
