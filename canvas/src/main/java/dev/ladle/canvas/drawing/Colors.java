package dev.ladle.canvas.drawing;

import dev.ladle.canvas.model.Tone;
import dev.ladle.drawing.Ink;

/** The shades of a canvas, in light and in dark. */
@SuppressWarnings("ImmutableEnumChecker") // An Ink is immutable, but not marked so.
public enum Colors {
    BACKGROUND("#fbfcfd", "#11151b"),
    GRID("#cfd5dd", "#2c333d"),
    TEXT("#24292f", "#d7dde5"),
    MUTED_TEXT("#5b6571", "#97a1ad"),
    NOTE("#fdf6d8", "#2b2818"),
    NOTE_BORDER("#eadc9f", "#4a4424"),
    NEUTRAL("#7d8896", "#7b8694"),
    FAINT("#b9c0ca", "#4a535f"),
    ACCENT("#1f6feb", "#58a6ff"),
    SUCCESS("#1a8546", "#46c06e"),
    GUIDE("#d63aa8", "#f778ce"),
    WARNING("#b56a00", "#e3a93c"),
    DANGER("#d1303a", "#ff7168");

    private final Ink light;
    private final Ink dark;

    Colors(String light, String dark) {
        this.light = Ink.of(light);
        this.dark = Ink.of(dark);
    }

    static Colors of(Tone tone) {
        return switch (tone) {
            case NEUTRAL -> NEUTRAL;
            case FAINT -> FAINT;
            case ACCENT -> ACCENT;
            case SUCCESS -> SUCCESS;
            case WARNING -> WARNING;
            case DANGER -> DANGER;
        };
    }

    public Ink in(boolean darkTheme) {
        return darkTheme ? dark : light;
    }
}
