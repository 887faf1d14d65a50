package dev.ladle.engine.check;

/**
 * What a check says, and where.
 *
 * @param place the name of a step or an entry; empty for the file as a whole
 */
public record Remark(String place, String message) {
    @Override
    public String toString() {
        return place.isEmpty() ? message : place + ": " + message;
    }
}
