package dev.ladle.drawing;

/**
 * How text is set. The size is in pixels.
 *
 * @param family empty for the pen's typeface, which a pen that lacks the family uses too
 */
public record Lettering(String family, int size, boolean bold, boolean italic) {
    /** How far italics lean. Slanting works for a family that has no italic face. */
    public static final double SLANT = 0.2;

    /** From the middle of a line down to its baseline, as a share of the font's size. */
    public static final double BASELINE = 0.36;
}
