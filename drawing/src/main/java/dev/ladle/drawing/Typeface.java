package dev.ladle.drawing;

import java.net.URL;
import java.util.Objects;

/** The typeface that comes with Ladle, for the window and for pictures. */
public final class Typeface {
    public static final String FAMILY = "Inter";

    private Typeface() {}

    public static URL file(boolean bold) {
        String name = "/com/formdev/flatlaf/fonts/inter/Inter-" + (bold ? "Bold" : "Regular") + ".otf";
        return Objects.requireNonNull(Typeface.class.getResource(name), name);
    }
}
