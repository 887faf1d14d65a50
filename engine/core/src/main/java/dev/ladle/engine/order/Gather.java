package dev.ladle.engine.order;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.LazyColumn;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Picks rows out of many batches of one layout. A row's id is its batch's {@link #firstId} plus its index in the batch.
 * Thread-safe.
 */
public final class Gather {
    /** Each batch takes whole pages of ids, so that a small table leads from an id to its batch. */
    private static final int PAGE_BITS = 12;

    /** How many pages the ids of one instance can take. */
    static final int MOST_PAGES = Integer.MAX_VALUE >> PAGE_BITS;

    private final Schema schema;
    private final int[] firstIds;
    private final int[] batchOfPage;
    private final Column[][] columns;

    /** There must be at least one batch. */
    public Gather(List<Batch> batches) {
        schema = batches.getFirst().schema();
        firstIds = new int[batches.size()];
        batchOfPage = new int[batches.stream().mapToInt(Gather::pages).sum()];
        int page = 0;
        for (int batch = 0; batch < firstIds.length; batch++) {
            int end = page + pages(batches.get(batch));
            firstIds[batch] = page << PAGE_BITS;
            Arrays.fill(batchOfPage, page, end, batch);
            page = end;
        }
        columns = new Column[schema.size()][];
        Arrays.setAll(columns, index -> alike(batches, index));
    }

    static int pages(Batch batch) {
        return Math.ceilDiv(batch.size(), 1 << PAGE_BITS);
    }

    /** A field stays lazy only if one parser serves all of its rows. */
    private static Column[] alike(List<Batch> batches, int index) {
        boolean lazy = batches.getFirst().stored(index) instanceof LazyColumn first
                && batches.stream()
                        .allMatch(batch -> batch.stored(index) instanceof LazyColumn other
                                && other.parser().equals(first.parser()));
        Column[] parts = new Column[batches.size()];
        Arrays.setAll(
                parts, i -> lazy ? batches.get(i).stored(index) : batches.get(i).column(index));
        return parts;
    }

    public int firstId(int batch) {
        return firstIds[batch];
    }

    int batchOf(int id) {
        return batchOfPage[id >>> PAGE_BITS];
    }

    /** The rows with the ids at {@code from} up to {@code to}. They share nothing with the batches. */
    public Batch take(int[] ids, int from, int to) {
        int[] batches = new int[to - from];
        int[] rows = new int[to - from];
        for (int i = 0; i < rows.length; i++) {
            batches[i] = batchOf(ids[from + i]);
            rows[i] = ids[from + i] - firstIds[batches[i]];
        }
        Column[] taken = new Column[columns.length];
        Arrays.setAll(taken, index -> take(columns[index], batches, rows));
        return new Batch(schema, rows.length, taken);
    }

    private static Column take(Column[] parts, int[] batches, int[] rows) {
        return switch (parts[0]) {
            case LongColumn _ -> takeLongs(parts, batches, rows);
            case DoubleColumn _ -> takeDoubles(parts, batches, rows);
            case TextColumn _ -> takeTexts(parts, batches, rows);
            case LazyColumn lazy -> new LazyColumn(takeTexts(parts, batches, rows), lazy.parser());
            case ObjectColumn _ -> {
                @Nullable Object[] values = new Object[rows.length];
                for (int i = 0; i < rows.length; i++) {
                    values[i] = ((ObjectColumn) parts[batches[i]]).values()[rows[i]];
                }
                yield new ObjectColumn(values, rows.length);
            }
        };
    }

    private static LongColumn takeLongs(Column[] parts, int[] batches, int[] rows) {
        long[] values = new long[rows.length];
        boolean nullable = false;
        for (int i = 0; i < rows.length; i++) {
            LongColumn part = (LongColumn) parts[batches[i]];
            values[i] = part.values()[rows[i]];
            nullable |= part.nulls() != null;
        }
        return new LongColumn(values, nullable ? takeNulls(parts, batches, rows) : null, rows.length);
    }

    private static DoubleColumn takeDoubles(Column[] parts, int[] batches, int[] rows) {
        double[] values = new double[rows.length];
        boolean nullable = false;
        for (int i = 0; i < rows.length; i++) {
            DoubleColumn part = (DoubleColumn) parts[batches[i]];
            values[i] = part.values()[rows[i]];
            nullable |= part.nulls() != null;
        }
        return new DoubleColumn(values, nullable ? takeNulls(parts, batches, rows) : null, rows.length);
    }

    private static TextColumn takeTexts(Column[] parts, int[] batches, int[] rows) {
        int[] starts = new int[rows.length];
        int[] ends = new int[rows.length];
        long length = 0;
        boolean nullable = false;
        for (int i = 0; i < rows.length; i++) {
            TextColumn part = text(parts[batches[i]]);
            starts[i] = part.starts()[rows[i]];
            ends[i] = part.ends()[rows[i]];
            length += ends[i] - starts[i];
            nullable |= part.nulls() != null;
        }
        byte[] data = new byte[Math.toIntExact(length)];
        fetchFirstBytes(parts, batches, starts, ends, data);
        pack(parts, batches, starts, ends, data);
        return new TextColumn(data, starts, ends, nullable ? takeNulls(parts, batches, rows) : null, rows.length);
    }

    /** In a loop this short the processor waits for many slices at once, where copying waits for each in turn. */
    private static void fetchFirstBytes(Column[] parts, int[] batches, int[] starts, int[] ends, byte[] data) {
        int at = 0;
        for (int i = 0; i < starts.length; i++) {
            if (starts[i] < ends[i]) {
                data[at] = text(parts[batches[i]]).data()[starts[i]];
                at += ends[i] - starts[i];
            }
        }
    }

    /** Copies the slices into {@code data}, and points them there. */
    private static void pack(Column[] parts, int[] batches, int[] starts, int[] ends, byte[] data) {
        int at = 0;
        for (int i = 0; i < starts.length; i++) {
            int length = ends[i] - starts[i];
            System.arraycopy(text(parts[batches[i]]).data(), starts[i], data, at, length);
            starts[i] = at;
            at += length;
            ends[i] = at;
        }
    }

    private static TextColumn text(Column column) {
        return column instanceof LazyColumn lazy ? lazy.raw() : (TextColumn) column;
    }

    private static boolean[] takeNulls(Column[] parts, int[] batches, int[] rows) {
        boolean[] nulls = new boolean[rows.length];
        for (int i = 0; i < rows.length; i++) {
            nulls[i] = parts[batches[i]].isNull(rows[i]);
        }
        return nulls;
    }
}
