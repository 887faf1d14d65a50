package dev.ladle.engine.memory;

import dev.ladle.engine.value.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A tap that keeps the first rows to be looked at, as many as are wanted and its {@link Allowance} admits. */
public final class FirstBatches implements Consumer<Batch> {
    private final List<Batch> batches = new ArrayList<>();
    private final Allowance allowance;
    private long missing;

    public FirstBatches(long mostRows, long mostBytes) {
        missing = mostRows;
        allowance = new Allowance(mostBytes);
    }

    /** The very first row is kept whatever its size. */
    @Override
    public synchronized void accept(Batch batch) {
        int wanted = (int) Math.min(missing, batch.size());
        missing -= wanted;
        for (int count = wanted; count > 0; count /= 2) {
            // Compacted, so that a few rows do not hold on to the buffers of many.
            Batch kept = batch.slice(0, count).compact();
            if (allowance.admits(kept) || (count == 1 && batches.isEmpty())) {
                batches.add(kept);
                return;
            }
            missing = 0;
        }
    }

    public synchronized List<Batch> batches() {
        return List.copyOf(batches);
    }

    /** Whether further rows are left out. */
    public synchronized boolean isFull() {
        return missing == 0;
    }
}
