package dev.ladle.engine.text;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;

/** A way to divide records into fields. Safe to use from several threads. */
public interface RecordSplitter {
    /** The first {@code count} fields, as UTF-8. One that a record lacks is empty, and none is null. */
    TextColumn[] split(TextColumn records, int count);

    /** Whether the fields of records that are valid UTF-8 are sure to be valid too. */
    default boolean keepsCharactersWhole() {
        return true;
    }

    /** Empties the values of a field that cannot be trusted, and adds their errors. */
    default void screen(TextColumn text, Field field, RowErrors errors) {}
}
