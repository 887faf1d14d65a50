package dev.ladle.engine.function;

import dev.ladle.engine.value.Batch;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Some rows of a batch, in ascending order: the first {@code count} of {@code rows}, which must not be written. */
public record Selection(int[] rows, int count) {
    public static final Selection NONE = new Selection(new int[0], 0);

    private static final int[] COUNTING = IntStream.range(0, 1 << 14).toArray();

    public static Selection all(int size) {
        return new Selection(
                size <= COUNTING.length ? COUNTING : IntStream.range(0, size).toArray(), size);
    }

    public static Selection of(int... rows) {
        return new Selection(rows, rows.length);
    }

    public boolean contains(int row) {
        return Arrays.binarySearch(rows, 0, count, row) >= 0;
    }

    /** These rows of the batch. */
    public Batch from(Batch batch) {
        return count == batch.size() ? batch : batch.take(rows, count);
    }

    public Selection where(IntPredicate test) {
        int[] kept = new int[count];
        int size = 0;
        for (int i = 0; i < count; i++) {
            kept[size] = rows[i];
            size += test.test(rows[i]) ? 1 : 0;
        }
        return new Selection(kept, size);
    }

    public Selection without(Selection other) {
        if (other.count == 0) {
            return this;
        }
        int[] kept = new int[count];
        int size = 0;
        int next = 0;
        for (int i = 0; i < count; i++) {
            while (next < other.count && other.rows[next] < rows[i]) {
                next++;
            }
            kept[size] = rows[i];
            size += next < other.count && other.rows[next] == rows[i] ? 0 : 1;
        }
        return new Selection(kept, size);
    }

    /** The two must have no row in common. */
    Selection plus(Selection other) {
        int[] merged = new int[count + other.count];
        int mine = 0;
        int theirs = 0;
        for (int i = 0; i < merged.length; i++) {
            boolean mineIsNext = theirs == other.count || (mine < count && rows[mine] < other.rows[theirs]);
            merged[i] = mineIsNext ? rows[mine++] : other.rows[theirs++];
        }
        return new Selection(merged, merged.length);
    }
}
