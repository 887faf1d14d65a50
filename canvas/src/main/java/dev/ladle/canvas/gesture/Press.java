package dev.ladle.canvas.gesture;

import dev.ladle.drawing.Point;

/** A mouse button going down at a place in the view. The shortcut key is Ctrl, or Command on a Mac. */
public record Press(Point view, Button button, Modifier modifier) {
    public enum Button {
        PRIMARY,
        MIDDLE
    }

    public enum Modifier {
        NONE,
        SHIFT,
        SHORTCUT,
        ALT
    }
}
