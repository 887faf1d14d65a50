package dev.ladle.engine.order;

import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.SpillFile;
import dev.ladle.engine.order.SortedRows.Slice;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Workers;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.LazyColumn;
import dev.ladle.engine.value.TextColumn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/**
 * The one sorter: stable, on all cores, and in bounded memory. What does not fit is written as sorted runs and merged.
 * Add all rows, read them once, and close it; it can then be used again.
 */
public final class Sorter implements AutoCloseable {
    /** An id and a word, twice. */
    private static final int SORTING_BYTES_A_ROW = 24;

    private static final int RUNS_A_MERGE = 48;

    /** With {@link #RUNS_A_MERGE}, this keeps a merge under half the memory that a run took. */
    private static final int BLOCKS_A_RUN = 256;

    private static final long SMALLEST_BLOCK_BYTES = 16 << 10;
    private static final long LARGEST_BATCH_BYTES = 4 << 20;

    private final KeyEncoder encoder;
    private final boolean unique;
    private final long mostBytes;
    private final StepContext context;
    private final Memory memory;
    private final List<Run> runs = new ArrayList<>();
    private List<Slice> held = new ArrayList<>();
    private long heldBytes;
    private int heldPages;
    private long largestRunBytes;
    private long addedRows;
    private long addedBytes;

    /** @param merges how many times the rows have been merged */
    private record Run(SpillFile file, int merges) {}

    /** If {@code unique}, only the first row of each key is kept. */
    public Sorter(KeyEncoder encoder, boolean unique, StepContext context) {
        this(encoder, unique, context, context.memory().limit());
    }

    /** A sorter that leaves the rest of the budget to the others in its step. */
    public Sorter(KeyEncoder encoder, boolean unique, StepContext context, long mostBytes) {
        this.encoder = encoder;
        this.unique = unique;
        this.context = context;
        this.memory = context.memory();
        this.mostBytes = mostBytes;
    }

    /** The part of adding that any thread may do. */
    public KeyedRows prepare(Batch rows) {
        return encoder.keyed(isMostlySlack(rows) ? rows.compact() : rows);
    }

    /** Whether the texts use so little of the buffers that they keep alive that a copy pays. */
    private static boolean isMostlySlack(Batch rows) {
        long used = 0;
        for (int i = 0; i < rows.schema().size(); i++) {
            Column column = rows.stored(i) instanceof LazyColumn lazy ? lazy.raw() : rows.stored(i);
            used += column instanceof TextColumn text ? text.totalLength() + 8L * rows.size() : column.bytes();
        }
        return 3 * used < 2 * rows.bytes();
    }

    public void add(Batch rows) {
        add(prepare(rows));
    }

    public void add(KeyedRows rows) {
        if (rows.size() == 0) {
            return;
        }
        long bytes = rows.rows().bytes() + rows.keys().bytes() + (long) SORTING_BYTES_A_ROW * rows.size();
        int pages = Gather.pages(rows.rows());
        if (heldBytes + bytes > mostBytes || heldPages + pages > Gather.MOST_PAGES || !memory.tryHold(bytes)) {
            // However little the budget has left, runs of a batch or two would only make more work.
            if (heldBytes >= mostBytes / 32 || heldPages + pages > Gather.MOST_PAGES) {
                spill();
            }
            memory.hold(bytes);
        }
        held.add(new Slice(rows));
        heldBytes += bytes;
        heldPages += pages;
        addedRows += rows.size();
        addedBytes += bytes;
    }

    /** The rows in order, as work that gathers one batch each. Any thread may do it, also after closing. */
    public Source<Supplier<Batch>> sorted() {
        int batchSize = rowsIn(LARGEST_BATCH_BYTES);
        if (runs.isEmpty()) {
            return held.isEmpty() ? () -> null : new SortedRows(held, unique, batchSize, context.workers());
        }
        spill();
        while (runs.size() > RUNS_A_MERGE) {
            mergeLast(Math.min(RUNS_A_MERGE, runs.size() - RUNS_A_MERGE + 1));
        }
        return merge(runs, batchSize);
    }

    /** The rows in order, gathered ahead on all cores. */
    public Source<Batch> sortedBatches() {
        return ahead(sorted());
    }

    @Override
    public void close() {
        runs.forEach(run -> run.file().close());
        runs.clear();
        release();
    }

    private void release() {
        held = new ArrayList<>();
        memory.release(heldBytes);
        heldBytes = 0;
        heldPages = 0;
    }

    private void spill() {
        if (held.isEmpty()) {
            return;
        }
        largestRunBytes = Math.max(largestRunBytes, heldBytes);
        runs.add(new Run(write(new SortedRows(held, unique, rowsIn(blockBytes()), context.workers())), 0));
        release();
        // Merging runs of one size as they gather keeps the number of open files small.
        while (runs.size() >= 2 * RUNS_A_MERGE
                && runs.get(runs.size() - RUNS_A_MERGE).merges()
                        == runs.getLast().merges()) {
            mergeLast(RUNS_A_MERGE);
        }
    }

    private void mergeLast(int count) {
        List<Run> last = runs.subList(runs.size() - count, runs.size());
        Run merged =
                new Run(write(merge(last, rowsIn(blockBytes()))), last.getLast().merges() + 1);
        last.clear();
        runs.add(merged);
        release();
    }

    private RunMerge merge(List<Run> merged, int batchSize) {
        heldBytes = bytesARow() * rowsIn(blockBytes()) * RunMerge.blocksHeld(merged.size());
        memory.hold(heldBytes);
        return new RunMerge(merged.stream().map(Run::file).toList(), encoder, unique, batchSize, context);
    }

    private SpillFile write(Source<Supplier<Batch>> rows) {
        SpillFile file = memory.newSpillFile();
        for (Batch block : ahead(rows)) {
            context.checkpoint();
            file.write(block);
        }
        return file;
    }

    private Source<Batch> ahead(Source<Supplier<Batch>> work) {
        Workers workers = context.workers();
        Deque<Supplier<Batch>> started = new ArrayDeque<>();
        return () -> {
            while (started.size() < 2 * workers.count()) {
                Supplier<Batch> next = work.next();
                if (next == null) {
                    break;
                }
                started.add(workers.start(next));
            }
            return started.isEmpty() ? null : started.remove().get();
        };
    }

    private long blockBytes() {
        return Math.clamp(largestRunBytes / BLOCKS_A_RUN, SMALLEST_BLOCK_BYTES, LARGEST_BATCH_BYTES);
    }

    private long bytesARow() {
        return addedRows == 0 ? 1 : addedBytes / addedRows;
    }

    private int rowsIn(long bytes) {
        return Math.clamp(bytes / bytesARow(), 1, context.batchSize());
    }
}
