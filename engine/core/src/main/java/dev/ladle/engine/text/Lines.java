package dev.ladle.engine.text;

/**
 * Rows as UTF-8 text, each with its line end.
 *
 * @param offsets where each row starts, and then where the last one ends
 */
public record Lines(byte[] data, int[] offsets) {

    public int size() {
        return offsets.length - 1;
    }
}
