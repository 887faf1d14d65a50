package dev.ladle.drawing;

/** A colour: 0xRRGGBB, and an opacity from 0 to 1. */
public record Ink(int rgb, double opacity) {
    public static final Ink WHITE = of(0xFFFFFF);

    public static Ink of(int rgb) {
        return new Ink(rgb & 0xFFFFFF, 1);
    }

    /** From {@code #rrggbb}. */
    public static Ink of(String web) {
        return of(Integer.parseInt(web, 1, web.length(), 16));
    }

    public int red() {
        return (rgb >> 16) & 0xFF;
    }

    public int green() {
        return (rgb >> 8) & 0xFF;
    }

    public int blue() {
        return rgb & 0xFF;
    }

    public Ink faded(double opacity) {
        return new Ink(rgb, opacity);
    }

    public Ink towards(Ink other, double share) {
        return of((between(red(), other.red(), share) << 16)
                | (between(green(), other.green(), share) << 8)
                | between(blue(), other.blue(), share));
    }

    private static int between(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}
