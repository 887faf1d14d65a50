package dev.ladle.designer.look;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.ladle.drawing.Typeface;
import java.net.URL;
import java.util.Objects;
import javafx.application.Application;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The look of every window of the designer, dialogs included. */
public final class Theme {
    public static final String FONT_FAMILY = Typeface.FAMILY;

    private static final String STYLESHEET = resource("ladle.css");

    private static boolean installed;

    private Theme() {}

    /** Call it on the JavaFX thread, before the first window is shown and whenever the choice changes. */
    public static void use(boolean dark) {
        Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        if (!installed) {
            installed = true;
            Font.loadFont(Typeface.file(false).toExternalForm(), 0);
            Font.loadFont(Typeface.file(true).toExternalForm(), 0);
            Window.getWindows().addListener((ListChangeListener<Window>) change -> {
                while (change.next()) {
                    change.getAddedSubList().forEach(Theme::style);
                }
            });
        }
    }

    /** Done when a window is shown; call it sooner to measure one. Popups take their owner's stylesheets. */
    public static void style(Window window) {
        Scene scene = window.getScene();
        if (window instanceof Stage && scene != null && !scene.getStylesheets().contains(STYLESHEET)) {
            scene.getStylesheets().addFirst(STYLESHEET);
        }
    }

    private static String resource(String name) {
        URL url = Objects.requireNonNull(Theme.class.getResource(name), name);
        return url.toExternalForm();
    }
}
