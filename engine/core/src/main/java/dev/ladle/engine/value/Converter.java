package dev.ladle.engine.value;

/** Turns a column into one of another type or form. Safe to call from several threads at once. */
@FunctionalInterface
public interface Converter {
    /** A row that cannot be converted is added to {@code errors} and comes out null. */
    Column convert(Column column, RowErrors errors);
}
