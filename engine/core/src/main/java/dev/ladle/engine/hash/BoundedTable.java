package dev.ladle.engine.hash;

import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.value.Batch;
import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * A {@link KeyTable} under the memory budget. When the budget refuses, it takes no more keys, and the rows of new keys go
 * to {@link Partitions}. The rows of one key thus stay together and in order, and each partition can be worked through
 * with a table of its own.
 */
public final class BoundedTable implements AutoCloseable {
    /** Well below what the arrays of a table can hold. */
    private static final long MOST_BYTES = 1L << 30;

    /** A table takes this many keys whatever the budget says, or partitioning would never end. */
    private static final int FEWEST_KEYS = 64;

    private final KeyTable table = new KeyTable();
    private final Memory memory;
    private final Partitions overflow;
    private final LongSupplier valueBytes;
    private long held;
    private boolean full;

    /** Some rows and the numbers of their keys. */
    public record Numbered(Batch rows, int[] numbers) {}

    /**
     * @param overflow where the rows go whose keys do not fit
     * @param valueBytes the heap that the owner keeps by key number, in arrays that double
     */
    public BoundedTable(Memory memory, Partitions overflow, LongSupplier valueBytes) {
        this.memory = memory;
        this.overflow = overflow;
        this.valueBytes = valueBytes;
    }

    public int size() {
        return table.size();
    }

    /** As {@link KeyTable#find}. */
    public int[] find(HashedKeys keys) {
        return table.find(keys);
    }

    /** Gives the rows whose keys are now in the table, and sends the others to the partitions. */
    public Numbered add(Hashed batch) {
        Batch rows = batch.rows();
        HashedKeys keys = batch.keys();
        makeRoom(rows.size());
        if (!full) {
            return new Numbered(rows, table.add(keys));
        }
        int[] numbers = table.find(keys);
        overflow.write(rows, overflow.assign(keys, numbers));
        int[] found = new int[numbers.length];
        int count = 0;
        for (int row = 0; row < numbers.length; row++) {
            if (numbers[row] != KeyTable.ABSENT) {
                found[count] = row;
                numbers[count++] = numbers[row];
            }
        }
        return new Numbered(rows.take(found, count), Arrays.copyOf(numbers, count));
    }

    private void makeRoom(int rows) {
        long used = table.bytes() + valueBytes.getAsLong();
        // The table and the owner's arrays all double as the number of keys passes a power of two.
        boolean mayDouble = size() + rows > Integer.highestOneBit(Math.max(1, 2 * size() - 1));
        long wanted = mayDouble && !full ? 2 * used : used;
        if (wanted <= held) {
            return;
        }
        if (wanted <= MOST_BYTES && memory.tryHold(wanted - held)) {
            held = wanted;
        } else {
            full = size() >= FEWEST_KEYS;
            memory.hold(Math.max(0, used - held));
            held = Math.max(held, used);
        }
    }

    @Override
    public void close() {
        memory.release(held);
        held = 0;
    }
}
