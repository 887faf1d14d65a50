package dev.ladle.canvas.drawing;

/**
 * How text is set. The size is in pixels.
 *
 * @param family empty for the pen's typeface, which a pen that lacks the family uses too
 */
public record Lettering(String family, int size, boolean bold, boolean italic) {
    /** How far italics lean. Slanting works for a family that has no italic face. */
    public static final double SLANT = 0.2;
}
