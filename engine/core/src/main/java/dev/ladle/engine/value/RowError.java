package dev.ladle.engine.value;

import java.io.Serializable;

/**
 * Why one row of a batch failed.
 *
 * @param row the row's index in its batch
 * @param field the field at fault, or empty
 * @param message the cause, with the value: {@code 'x1' is not an Integer}
 * @param code for an error hop; empty if it is that of the {@link RowErrors}
 * @param count how many faults the message tells of
 */
public record RowError(int row, String field, String message, String code, int count) implements Serializable {

    public RowError(int row, String field, String message) {
        this(row, field, message, "", 1);
    }

    public String describe() {
        return field.isEmpty() ? message : "field '" + field + "': " + message;
    }
}
