package dev.ladle.engine.value;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some rows of a stream, column by column. Immutable, so selecting, renaming and copying share the columns. */
public final class Batch {
    private final Schema schema;
    private final Column[] columns;
    private final int size;
    private final long position;

    /** Takes ownership of the array. The size is given because a row may have no fields. */
    public Batch(Schema schema, int size, Column... columns) {
        this(schema, size, columns, 0);
        if (columns.length != schema.size()) {
            throw new IllegalArgumentException(columns.length + " columns for the fields " + schema.names());
        }
        for (Column column : columns) {
            if (column.size() != size) {
                throw new IllegalArgumentException("A column of " + column.size() + " rows in a batch of " + size);
            }
        }
    }

    private Batch(Schema schema, int size, Column[] columns, long position) {
        this.schema = schema;
        this.columns = columns;
        this.size = size;
        this.position = position;
    }

    /** Joins batches of one layout, of which there must be at least one. */
    public static Batch concat(List<Batch> batches) {
        if (batches.size() == 1) {
            return batches.getFirst();
        }
        int size = batches.stream().mapToInt(Batch::size).sum();
        BatchBuilder all = new BatchBuilder(batches.getFirst().schema, size);
        for (Batch batch : batches) {
            all.addRows(batch, 0, batch.size);
        }
        return all.build();
    }

    public Schema schema() {
        return schema;
    }

    public int size() {
        return size;
    }

    /** How many rows the reading step was given before these; errors name rows by it. */
    public long position() {
        return position;
    }

    public Batch at(long position) {
        return new Batch(schema, size, columns, position);
    }

    /** A column to pass on unread: it may be a {@link LazyColumn}. */
    public Column stored(int index) {
        return columns[index];
    }

    /** A column to read. A lazy one is parsed by each call, and its bad values are added to {@code errors}. */
    public Column column(int index, RowErrors errors) {
        return columns[index] instanceof LazyColumn lazy ? lazy.parser().convert(lazy.raw(), errors) : columns[index];
    }

    /** A column to read. A lazy one is parsed by each call, and a bad value in it fails the step. */
    public Column column(int index) {
        if (!(columns[index] instanceof LazyColumn)) {
            return columns[index];
        }
        RowErrors errors = new RowErrors();
        Column column = column(index, errors);
        errors.throwFirst(this);
        return column;
    }

    /** The same rows with every lazy column parsed. */
    public Batch parsed(RowErrors errors) {
        Column[] parsed = new Column[columns.length];
        Arrays.setAll(parsed, index -> column(index, errors));
        return new Batch(schema, size, parsed, position);
    }

    /** The same rows with every lazy column parsed; a bad value fails the step. */
    public Batch parsed() {
        RowErrors errors = new RowErrors();
        Batch parsed = parsed(errors);
        errors.throwFirst(this);
        return parsed;
    }

    /** One boxed value, for code that is not hot. */
    public @Nullable Object value(int column, int row) {
        return columns[column].value(schema.field(column).type(), row);
    }

    /** One row of boxed values, for code that is not hot. */
    public List<@Nullable Object> row(int row) {
        @Nullable Object[] values = new Object[columns.length];
        for (int column = 0; column < values.length; column++) {
            values[column] = value(column, row);
        }
        return Arrays.asList(values);
    }

    /** These columns and then the added ones, under the fields of {@code wider}. */
    public Batch plus(Schema wider, Column... added) {
        Column[] all = Arrays.copyOf(columns, columns.length + added.length);
        System.arraycopy(added, 0, all, columns.length, added.length);
        return new Batch(wider, size, all).at(position);
    }

    /** These columns and then those of {@code beside}, under the fields of {@code wider}. */
    public Batch plus(Schema wider, Batch beside) {
        return plus(wider, beside.columns);
    }

    /** These columns with one replaced by another of its type. */
    public Batch with(int index, Column column) {
        Column[] all = columns.clone();
        all[index] = column;
        return new Batch(schema, size, all).at(position);
    }

    /** The columns at {@code indexes}, under the fields of {@code selected}. */
    public Batch select(Schema selected, int[] indexes) {
        Column[] picked = new Column[indexes.length];
        Arrays.setAll(picked, i -> columns[indexes[i]]);
        return new Batch(selected, size, picked).at(position);
    }

    /** The same columns under other fields of the same types. */
    public Batch as(Schema other) {
        return new Batch(other, size, columns).at(position);
    }

    public Batch take(int[] rows) {
        return take(rows, rows.length);
    }

    /** The given rows, in the given order. A row of -1 gives nulls. */
    public Batch take(int[] rows, int count) {
        Column[] taken = new Column[columns.length];
        for (int i = 0; i < taken.length; i++) {
            taken[i] = columns[i].take(rows, count);
        }
        return new Batch(schema, count, taken, position);
    }

    /** The rows from {@code from} up to, not including, {@code to}. */
    public Batch slice(int from, int to) {
        if (from == 0 && to == size) {
            return this;
        }
        int[] rows = new int[to - from];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = from + i;
        }
        return take(rows).at(position + from);
    }

    /** The same rows without the buffers that they share with others; call it before holding them for long. */
    public Batch compact() {
        Column[] compacted = new Column[columns.length];
        Arrays.setAll(compacted, index -> columns[index].compact());
        return new Batch(schema, size, compacted, position);
    }

    /** Roughly the heap that the batch keeps alive. */
    public long bytes() {
        long total = 64 + 80L * columns.length;
        byte[] lastBlock = null;
        for (Column column : columns) {
            total += column.bytes();
            // The texts of a batch read from a file all point into one block.
            if ((column instanceof LazyColumn lazy ? lazy.raw() : column) instanceof TextColumn text) {
                total -= text.data() == lastBlock ? text.data().length : 0;
                lastBlock = text.data();
            }
        }
        return total;
    }
}
