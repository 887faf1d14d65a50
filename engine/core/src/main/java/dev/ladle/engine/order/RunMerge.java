package dev.ladle.engine.order;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.memory.SpillFile;
import dev.ladle.engine.order.SortedRows.Slice;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Merges sorted runs in rounds. A round reads a few blocks, always from the run that is furthest behind, and sorts all
 * rows that no unread row can precede. That shares the work between the cores, which a heap of cursors would not.
 */
final class RunMerge implements Source<Supplier<Batch>> {
    private static final int FEWEST_BLOCKS_A_ROUND = 16;

    private final List<Cursor> cursors;
    private final KeyEncoder encoder;
    private final boolean unique;
    private final int batchSize;
    private final StepContext context;
    private Source<Supplier<Batch>> round = () -> null;

    /** Rows with equal keys come in the order of the runs. If {@code unique}, no run holds a key twice. */
    RunMerge(List<SpillFile> runs, KeyEncoder encoder, boolean unique, int batchSize, StepContext context) {
        this.encoder = encoder;
        this.unique = unique;
        this.batchSize = batchSize;
        this.context = context;
        cursors = runs.stream().map(Cursor::new).toList();
    }

    /** How many blocks a round holds at most. */
    static int blocksHeld(int runs) {
        return runs + Math.max(runs, FEWEST_BLOCKS_A_ROUND);
    }

    @Override
    public @Nullable Supplier<Batch> next() {
        Supplier<Batch> work = round.next();
        if (work == null) {
            context.checkpoint();
            round = () -> null;
            List<Slice> slices = readRound();
            if (!slices.isEmpty()) {
                round = new SortedRows(slices, unique, batchSize, context.workers());
            }
            work = round.next();
        }
        return work;
    }

    private List<Slice> readRound() {
        Cursor behind = furthestBehind();
        for (int blocks = cursors.size(); behind != null && blocks < blocksHeld(cursors.size()); blocks++) {
            behind.read();
            behind = furthestBehind();
        }
        List<Slice> slices = new ArrayList<>();
        boolean withEqual = true;
        for (Cursor cursor : cursors) {
            cursor.takeUpTo(behind, withEqual, slices);
            // The bounding run may have more rows of its last key, and those precede the rows of later runs.
            withEqual &= unique || !cursor.equals(behind);
        }
        return slices;
    }

    /** Of the runs with unread rows, the first whose last key so far is the smallest. */
    private @Nullable Cursor furthestBehind() {
        Cursor behind = null;
        for (Cursor cursor : cursors) {
            if (cursor.unread > 0 && (behind == null || behind.compareLast(cursor.last, cursor.last.size() - 1) > 0)) {
                behind = cursor;
            }
        }
        return behind;
    }

    private final class Cursor {
        private final SpillFile file;
        private final Source<Batch> blocks;
        private final Deque<Slice> waiting = new ArrayDeque<>();
        private long unread;
        private Keys last;

        Cursor(SpillFile file) {
            this.file = file;
            blocks = file.read();
            unread = file.rows();
            read();
        }

        void read() {
            KeyedRows block = encoder.keyed(requireNonNull(blocks.next()));
            waiting.add(new Slice(block));
            last = block.keys();
            unread -= block.size();
            if (unread == 0) {
                file.close();
            }
        }

        int compareLast(Keys keys, int row) {
            return last.compare(last.size() - 1, keys, row);
        }

        void takeUpTo(@Nullable Cursor bound, boolean withEqual, List<Slice> taken) {
            while (!waiting.isEmpty()) {
                Slice slice = waiting.remove();
                int cut = bound == null ? slice.to() : bound.firstAfter(slice, withEqual);
                if (cut > slice.from()) {
                    taken.add(new Slice(slice.batch(), slice.from(), cut));
                }
                if (cut < slice.to()) {
                    waiting.addFirst(new Slice(slice.batch(), cut, slice.to()));
                    return;
                }
            }
        }

        private int firstAfter(Slice slice, boolean withEqual) {
            int low = slice.from();
            int high = slice.to();
            while (low < high) {
                int middle = (low + high) >>> 1;
                int order = compareLast(slice.batch().keys(), middle);
                if (order > 0 || (order == 0 && withEqual)) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low;
        }
    }
}
