package dev.ladle.engine.value;

/**
 * Why one row of a batch failed.
 *
 * @param row the row's index in its batch
 * @param field the field at fault, or empty
 * @param message the cause, with the value: {@code 'x1' is not an Integer}
 */
public record RowError(int row, String field, String message) {

    public String describe() {
        return field.isEmpty() ? message : "field '" + field + "': " + message;
    }
}
