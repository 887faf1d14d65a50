package dev.ladle.analysis.report.print;

import java.util.List;

/** A line of text as glyphs from left to right. */
public record TextLine(List<Glyph> glyphs, boolean rightToLeft) {
    public double width(double size) {
        long units = 0;
        for (Glyph glyph : glyphs) {
            units += glyph.advance();
        }
        return units * size / Glyph.UNITS;
    }
}
