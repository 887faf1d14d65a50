package dev.ladle.analysis.report;

import dev.ladle.analysis.report.print.Style;
import dev.ladle.analysis.report.print.Typesetter;
import dev.ladle.drawing.Ink;

/** The type and the colours of a report. The table's type has the given size, in points. */
record Look(Typesetter regular, Typesetter bold, double size) {
    static final double USUAL_SIZE = 9;

    static final Ink TEXT = Ink.of(0x24292f);
    static final Ink MUTED = Ink.of(0x5b6571);
    static final Ink ACCENT = Ink.of(0x0b4f7a);
    static final Ink TINT = Ink.of(0xe8f1f7);
    static final Ink HAIRLINE = Ink.of(0xe3e7ec);
    static final Ink RULE = Ink.of(0x8c96a3);

    static Look usual() {
        return new Look(new Typesetter(false), new Typesetter(true), USUAL_SIZE);
    }

    Look sized(double other) {
        return new Look(regular, bold, other);
    }

    /** At each side of a cell. */
    double padding() {
        return size * 0.6;
    }

    Style title() {
        return new Style(bold, 20, ACCENT);
    }

    Style margin() {
        return new Style(regular, 8, MUTED);
    }

    Style caption() {
        return new Style(bold, size, Ink.WHITE);
    }

    Style heading(int depth) {
        return new Style(bold, depth == 1 ? size * 1.12 : size, ACCENT);
    }

    Style cell() {
        return new Style(regular, size, TEXT);
    }

    Style total() {
        return new Style(bold, size, TEXT);
    }
}
