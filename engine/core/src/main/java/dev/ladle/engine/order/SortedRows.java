package dev.ladle.engine.order;

import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.Workers;
import dev.ladle.engine.value.Batch;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Rows in memory that have been put in order, handed out as work that gathers one batch each. */
final class SortedRows implements Source<Supplier<Batch>> {
    private final Gather gather;
    private final int[] ids;
    private final int size;
    private final int batchSize;
    private int given;

    /** The rows of a batch from {@code from} up to, not including, {@code to}. */
    record Slice(KeyedRows batch, int from, int to) {
        Slice(KeyedRows whole) {
            this(whole, 0, whole.size());
        }
    }

    /** Rows with equal keys keep the order of the slices, of which there must be at least one. */
    SortedRows(List<Slice> slices, boolean unique, int batchSize, Workers workers) {
        this.batchSize = batchSize;
        gather = new Gather(slices.stream().map(slice -> slice.batch().rows()).toList());
        ids = new int
                [slices.stream().mapToInt(slice -> slice.to() - slice.from()).sum()];
        Keys[] keys = new Keys[slices.size()];
        int at = 0;
        for (int i = 0; i < keys.length; i++) {
            keys[i] = slices.get(i).batch().keys();
            at = number(slices.get(i), gather.firstId(i), at);
        }
        new RadixSort(gather, keys, ids, unique).sort(workers);
        size = unique ? dropDuplicates() : ids.length;
    }

    private int number(Slice slice, int firstId, int from) {
        int at = from;
        for (int row = slice.from(); row < slice.to(); row++) {
            ids[at++] = firstId + row;
        }
        return at;
    }

    private int dropDuplicates() {
        int kept = 0;
        for (int id : ids) {
            if (id != RadixSort.DUPLICATE) {
                ids[kept++] = id;
            }
        }
        return kept;
    }

    @Override
    public @Nullable Supplier<Batch> next() {
        if (given == size) {
            return null;
        }
        int from = given;
        int to = from + Math.min(batchSize, size - from);
        given = to;
        return () -> gather.take(ids, from, to);
    }
}
