package dev.ladle.engine.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One value for any number of rows. The arrays are filled once and shared by all batches, on all threads. */
public final class ConstantColumn {
    private final ValueType type;
    private final @Nullable Object value;
    private volatile Column longest;

    /** The value is of the Java class that {@link ValueType} names. */
    public ConstantColumn(ValueType type, @Nullable Object value) {
        this.type = type;
        this.value = value;
        this.longest = Column.repeat(type, value, 1);
    }

    public static Column[] columns(List<ConstantColumn> constants, int size) {
        Column[] columns = new Column[constants.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = constants.get(i).column(size);
        }
        return columns;
    }

    public Column column(int size) {
        Column shared = longest;
        if (size > shared.size()) {
            shared = Column.repeat(type, value, size);
            longest = shared;
        } else if (size < shared.size() / 4) {
            // A small batch would be charged for all of the shared arrays.
            return Column.repeat(type, value, size);
        }
        return switch (shared) {
            case LongColumn longs -> new LongColumn(longs.values(), longs.nulls(), size);
            case DoubleColumn doubles -> new DoubleColumn(doubles.values(), doubles.nulls(), size);
            case TextColumn text -> new TextColumn(text.data(), text.starts(), text.ends(), text.nulls(), size);
            default -> new ObjectColumn(((ObjectColumn) shared).values(), size);
        };
    }
}
