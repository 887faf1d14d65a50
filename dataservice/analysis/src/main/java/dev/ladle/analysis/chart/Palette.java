package dev.ladle.analysis.chart;

import dev.ladle.drawing.Ink;
import java.util.Arrays;
import java.util.List;

/** The colours of charts. The series' are Okabe and Ito's, which stay apart under every common colour blindness. */
public record Palette(Ink background, Ink text, Ink muted, Ink grid, Ink other, List<Ink> series) {
    static final int SERIES = 8;

    private static final Palette LIGHT = new Palette(
            Ink.WHITE,
            Ink.of(0x24292f),
            Ink.of(0x5b6571),
            Ink.of(0xe3e7ec),
            Ink.of(0xb0b7c1),
            inks(0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0xddcf2f, 0x30363d));
    private static final Palette DARK = new Palette(
            Ink.of(0x0d1117),
            Ink.of(0xd7dde5),
            Ink.of(0x97a1ad),
            Ink.of(0x262d37),
            Ink.of(0x5c6672),
            inks(0x2f8fd4, 0xe69f00, 0x10ad82, 0xcc79a7, 0x8fd2f7, 0xdd6414, 0xf0e442, 0xe6edf3));

    public static Palette of(boolean dark) {
        return dark ? DARK : LIGHT;
    }

    /** Blue grows stronger up to 1, and orange down to -1. */
    Ink heat(double share) {
        Ink strongest = series.get(share < 0 ? 5 : 0);
        return grid.towards(strongest, Math.abs(share));
    }

    /** For text on that colour. */
    static Ink on(Ink fill) {
        double brightness = 0.299 * fill.red() + 0.587 * fill.green() + 0.114 * fill.blue();
        return brightness > 135 ? DARK.background : Ink.WHITE;
    }

    private static List<Ink> inks(int... colors) {
        return Arrays.stream(colors).mapToObj(Ink::of).toList();
    }
}
