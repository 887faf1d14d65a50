package dev.ladle.engine.value;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The values of one field for the rows of a batch. Hot loops read the arrays directly; these may be longer than
 * {@link #size()}, are shared between batches, and must never be written once the column exists.
 */
public sealed interface Column permits LongColumn, DoubleColumn, TextColumn, ObjectColumn, LazyColumn {

    int size();

    /** Whether no value is stored. An empty text is not null here, although most of Kettle's rules count it so. */
    boolean isNull(int row);

    /** The given rows, in the given order. A row of -1 gives a null. */
    Column take(int[] rows, int count);

    /** Roughly the heap that the column keeps alive. */
    long bytes();

    /** The same values without the buffers that they share with other columns; for whoever holds rows for long. */
    default Column compact() {
        return this;
    }

    /** One value as the Java class that {@link ValueType} names. */
    default @Nullable Object value(ValueType type, int row) {
        if (isNull(row)) {
            return null;
        }
        return switch (this) {
            case LongColumn longs ->
                switch (type) {
                    case DATE -> Instant.ofEpochMilli(longs.values()[row]);
                    case BOOLEAN -> longs.values()[row] != 0;
                    default -> longs.values()[row];
                };
            case DoubleColumn doubles -> doubles.values()[row];
            case TextColumn text -> text.string(row);
            case ObjectColumn objects -> objects.values()[row];
            case LazyColumn lazy -> lazy.valueAt(type, row);
        };
    }

    /** One boxed value, {@code size} times. */
    static Column repeat(ValueType type, @Nullable Object value, int size) {
        ColumnBuilder one = ColumnBuilder.of(type, 1);
        one.add(value);
        return one.build().take(new int[size], size);
    }
}
