package dev.ladle.canvas.drawing;

/** How text is set. The size is in pixels, and the typeface is the pen's. */
public record Lettering(int size, boolean bold, boolean italic) {
    /** How far italics lean. Slanting works for a family that has no italic face. */
    public static final double SLANT = 0.2;
}
