package dev.ladle.analysis.report.print;

import java.awt.Shape;

/**
 * The drawing of a letter with its marks, or of a ligature. Lengths are in thousandths of the type size, with y downwards
 * from the baseline. A {@link Typesetter} makes each one once, so they compare by identity.
 */
public final class Glyph {
    static final int UNITS = 1000;

    private final String font;
    private final String text;
    private final int advance;
    private final Shape outline;

    Glyph(String font, String text, int advance, Shape outline) {
        this.font = font;
        this.text = text;
        this.advance = advance;
        this.outline = outline;
    }

    /** The PostScript name. */
    String font() {
        return font;
    }

    /** What a reader gets by copying it. */
    String text() {
        return text;
    }

    int advance() {
        return advance;
    }

    Shape outline() {
        return outline;
    }
}
