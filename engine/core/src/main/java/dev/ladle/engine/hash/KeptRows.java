package dev.ladle.engine.hash;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Schema;
import java.util.Arrays;

/** One row of values for each key number, which a later row may replace. Any number of threads may read while none puts. */
public final class KeptRows {
    private final Schema schema;
    private final int[] columns;

    /** All rows that were put. Replaced ones are dropped once they are the majority. */
    private ColumnBuilder[] log;

    private int logged;
    private int[] rowOf = new int[16];
    private int size;

    /** Keeps the given columns of rows with the fields {@code input}. */
    public KeptRows(Schema input, int... columns) {
        this.schema = input.select(columns);
        this.columns = columns.clone();
        log = newLog();
    }

    public int size() {
        return size;
    }

    /** Keeps a row, with no lazy column, under a number that is in use or is the next. */
    public void put(int number, Batch rows, int row) {
        for (int i = 0; i < log.length; i++) {
            log[i].addFrom(rows.stored(columns[i]), row);
        }
        if (number == size && ++size > rowOf.length) {
            rowOf = Arrays.copyOf(rowOf, 2 * rowOf.length);
        }
        rowOf[number] = logged++;
        if (logged > 2 * size + 64) {
            dropReplaced();
        }
    }

    /** Keeps the first row of each number that is new. */
    public void putNew(int[] numbers, Batch rows) {
        for (int row = 0; row < rows.size(); row++) {
            if (numbers[row] == size) {
                put(size, rows, row);
            }
        }
    }

    /** A kept column, good until the next put. Its rows are found with {@link #rowOf}. */
    public Column column(int index) {
        return log[index].build();
    }

    public int rowOf(int number) {
        return rowOf[number];
    }

    /** The rows of the given numbers. Their texts share this table's buffers. */
    public Batch take(int[] numbers) {
        int[] rows = new int[numbers.length];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = rowOf[numbers[i]];
        }
        Column[] taken = new Column[log.length];
        Arrays.setAll(taken, index -> column(index).take(rows, rows.length));
        return new Batch(schema, rows.length, taken);
    }

    public long bytes() {
        long total = 4L * rowOf.length;
        for (ColumnBuilder column : log) {
            total += column.bytes();
        }
        return total;
    }

    private void dropReplaced() {
        ColumnBuilder[] kept = newLog();
        for (int i = 0; i < kept.length; i++) {
            Column all = column(i);
            for (int number = 0; number < size; number++) {
                kept[i].addFrom(all, rowOf[number]);
            }
        }
        log = kept;
        logged = size;
        Arrays.setAll(rowOf, number -> number);
    }

    private ColumnBuilder[] newLog() {
        return schema.fields().stream()
                .map(field -> ColumnBuilder.of(field.type(), 16))
                .toArray(ColumnBuilder[]::new);
    }
}
