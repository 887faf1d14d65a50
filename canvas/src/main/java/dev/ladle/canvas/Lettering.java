package dev.ladle.canvas;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** A font, with the widths of the texts that were last drawn in it. */
final class Lettering {
    private static final int MOST_REMEMBERED = 5_000;

    private final Text ruler = new Text();
    private final Map<String, Double> widths = new HashMap<>();

    Lettering(Font font) {
        ruler.setFont(font);
    }

    Font font() {
        return ruler.getFont();
    }

    double width(String text) {
        if (widths.size() > MOST_REMEMBERED) {
            widths.clear();
        }
        return widths.computeIfAbsent(text, _ -> {
            ruler.setText(text);
            return ruler.getLayoutBounds().getWidth();
        });
    }
}
