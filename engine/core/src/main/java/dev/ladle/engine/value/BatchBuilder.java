package dev.ladle.engine.value;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects rows into a batch. It can be used again after {@link #build()}. */
public final class BatchBuilder {
    private final Schema schema;
    private final int capacity;
    private final ColumnBuilder[] columns;
    private int size;

    /** The capacity is a hint. */
    public BatchBuilder(Schema schema, int capacity) {
        this.schema = schema;
        this.capacity = capacity;
        this.columns = new ColumnBuilder[schema.size()];
        reset();
    }

    public int size() {
        return size;
    }

    /** For adding a row value by value: add one to each column, then call {@link #endRow()}. */
    public ColumnBuilder column(int index) {
        return columns[index];
    }

    public void endRow() {
        size++;
    }

    public BatchBuilder addRow(List<? extends @Nullable Object> values) {
        for (int i = 0; i < columns.length; i++) {
            columns[i].add(values.get(i));
        }
        size++;
        return this;
    }

    /** Copies rows of a batch with the same types, parsing lazy ones. */
    public void addRows(Batch batch, int from, int to) {
        for (int i = 0; i < columns.length; i++) {
            if (batch.stored(i) instanceof LazyColumn) {
                addRows(batch.slice(from, to).parsed(), 0, to - from);
                return;
            }
        }
        for (int i = 0; i < columns.length; i++) {
            columns[i].addRange(batch.stored(i), from, to);
        }
        size += to - from;
    }

    public Batch build() {
        Column[] built = new Column[columns.length];
        Arrays.setAll(built, i -> columns[i].build());
        Batch batch = new Batch(schema, size, built);
        reset();
        return batch;
    }

    private void reset() {
        // Empty until used: most builders are built once.
        int initial = size == 0 ? capacity : 0;
        Arrays.setAll(columns, i -> ColumnBuilder.of(schema.field(i).type(), initial));
        size = 0;
    }
}
