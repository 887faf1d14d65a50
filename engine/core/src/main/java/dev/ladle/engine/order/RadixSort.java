package dev.ladle.engine.order;

import dev.ladle.engine.step.Workers;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A stable sort of row ids by their keys, one word of the keys at a time. A range is split by the highest bits in which
 * its words differ, so whatever the keys have in common costs one pass.
 */
final class RadixSort {
    /** Marks a row whose key equals an earlier row's, if those are to be dropped. */
    static final int DUPLICATE = -1;

    private static final int MOST_BITS = 11;
    private static final int LONGEST_INSERTION = 24;
    private static final int LEAST_TO_SHARE = 1 << 13;

    private final Gather rows;
    private final Keys[] keys;
    private final boolean unique;
    private final int[] ids;
    private final long[] words;
    private final int[] movedIds;
    private final long[] movedWords;

    /** Rows whose keys agree before the word at {@code depth}, which {@code words} holds for them. */
    private record Range(int from, int to, int depth) {
        int size() {
            return to - from;
        }
    }

    /** The keys are those of the gather's batches. The ids are sorted in place. */
    RadixSort(Gather rows, Keys[] keys, int[] ids, boolean unique) {
        this.rows = rows;
        this.keys = keys;
        this.unique = unique;
        this.ids = ids;
        words = new long[ids.length];
        movedIds = new int[ids.length];
        movedWords = new long[ids.length];
    }

    /** Splits large ranges in waves, until each is small enough for a core to finish alone. */
    void sort(Workers workers) {
        int large = Math.max(LEAST_TO_SHARE, ids.length / (8 * workers.count()));
        List<Range> wave = ids.length < 2 ? List.of() : List.of(new Range(0, ids.length, -1));
        while (!wave.isEmpty()) {
            List<Range> ranges = wave;
            Queue<Range> unfinished = new ConcurrentLinkedQueue<>();
            AtomicInteger taken = new AtomicInteger();
            workers.forEach(Math.min(workers.count(), ranges.size()), _ -> {
                Task task = new Task();
                for (int i = taken.getAndIncrement(); i < ranges.size(); i = taken.getAndIncrement()) {
                    task.work(ranges.get(i), large, unfinished);
                }
            });
            wave = List.copyOf(unfinished);
        }
    }

    private final class Task {
        private final int[] counts = new int[1 << MOST_BITS];
        private final Deque<Range> pending = new ArrayDeque<>();

        void work(Range range, int large, Queue<Range> unfinished) {
            split(range);
            while (!pending.isEmpty()) {
                if (range.size() > large) {
                    unfinished.add(pending.pop());
                } else {
                    split(pending.pop());
                }
            }
        }

        private void split(Range range) {
            int from = range.from();
            int to = range.to();
            int depth = range.depth();
            long differing = differingBits(from, to);
            while (differing == 0) {
                if (++depth == keyLength(ids[from])) {
                    if (unique) {
                        Arrays.fill(ids, from + 1, to, DUPLICATE);
                    }
                    return;
                }
                differing = load(from, to, depth);
            }
            if (to - from <= LONGEST_INSERTION) {
                insert(from, to);
                pushTies(from, to, depth);
            } else {
                distribute(from, to, depth, differing);
            }
        }

        private void distribute(int from, int to, int depth, long differing) {
            int bits = Math.min(MOST_BITS, 31 - Integer.numberOfLeadingZeros(to - from));
            int shift = Math.max(0, 64 - Long.numberOfLeadingZeros(differing) - bits);
            int mask = (1 << bits) - 1;
            count(from, to, shift, mask);
            placeBuckets(from, mask, depth);
            move(from, to, shift, mask);
            System.arraycopy(movedIds, from, ids, from, to - from);
            System.arraycopy(movedWords, from, words, from, to - from);
        }

        private void count(int from, int to, int shift, int mask) {
            Arrays.fill(counts, 0, mask + 1, 0);
            for (int i = from; i < to; i++) {
                counts[(int) (words[i] >>> shift) & mask]++;
            }
        }

        private void placeBuckets(int from, int mask, int depth) {
            int at = from;
            for (int bucket = 0; bucket <= mask; bucket++) {
                int count = counts[bucket];
                if (count > 1) {
                    pending.push(new Range(at, at + count, depth));
                }
                counts[bucket] = at;
                at += count;
            }
        }

        private void move(int from, int to, int shift, int mask) {
            for (int i = from; i < to; i++) {
                int at = counts[(int) (words[i] >>> shift) & mask]++;
                movedWords[at] = words[i];
                movedIds[at] = ids[i];
            }
        }

        private void pushTies(int from, int to, int depth) {
            int start = from;
            for (int i = from + 1; i <= to; i++) {
                if (i == to || words[i] != words[start]) {
                    if (i - start > 1) {
                        pending.push(new Range(start, i, depth));
                    }
                    start = i;
                }
            }
        }
    }

    private int keyLength(int id) {
        int batch = rows.batchOf(id);
        return keys[batch].length(id - rows.firstId(batch));
    }

    /** Fetches the next word of each key, and returns the bits in which those differ. */
    private long load(int from, int to, int depth) {
        for (int i = from; i < to; i++) {
            int batch = rows.batchOf(ids[i]);
            Keys part = keys[batch];
            words[i] = part.words()[part.starts()[ids[i] - rows.firstId(batch)] + depth];
        }
        return differingBits(from, to);
    }

    private long differingBits(int from, int to) {
        long first = words[from];
        long differing = 0;
        for (int i = from + 1; i < to; i++) {
            differing |= words[i] ^ first;
        }
        return differing;
    }

    private void insert(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long word = words[i];
            int id = ids[i];
            int at = i;
            while (at > from && Long.compareUnsigned(words[at - 1], word) > 0) {
                words[at] = words[at - 1];
                ids[at] = ids[at - 1];
                at--;
            }
            words[at] = word;
            ids[at] = id;
        }
    }
}
