package dev.ladle.canvas.model;

/** What a colour means. The canvas picks the shade that suits light or dark. */
public enum Tone {
    NEUTRAL,
    FAINT,
    ACCENT,
    SUCCESS,
    WARNING,
    DANGER
}
