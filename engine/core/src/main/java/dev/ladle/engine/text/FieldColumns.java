package dev.ladle.engine.text;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/** The column of a table that holds each of a step's fields, counted from 0, or {@link #MISSING}. */
public record FieldColumns(List<Integer> ofFields) implements Serializable {
    public static final int MISSING = -1;

    public static FieldColumns byPosition(int fields) {
        return new FieldColumns(IntStream.range(0, fields).boxed().toList());
    }

    public int of(int field) {
        return ofFields.get(field);
    }

    /** How many columns there are up to the last that is read. */
    public int width() {
        int last = MISSING;
        for (int column : ofFields) {
            last = Math.max(last, column);
        }
        return last + 1;
    }
}
