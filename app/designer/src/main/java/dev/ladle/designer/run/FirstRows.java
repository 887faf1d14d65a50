package dev.ladle.designer.run;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A tap that keeps the first rows of a step, within a limit on their number and their size. */
final class FirstRows implements Consumer<Batch> {
    static final int MOST_ROWS = 1000;

    private static final long MOST_BYTES = 2 << 20;

    private List<Batch> batches = List.of();
    private int rows;
    private long bytes;

    @Override
    public synchronized void accept(Batch batch) {
        if (!isFull()) {
            // Compacted, so that a few rows do not hold on to the buffers of many.
            Batch kept =
                    batch.slice(0, Math.min(batch.size(), MOST_ROWS - rows)).compact();
            rows += kept.size();
            bytes += kept.bytes();
            batches = Stream.concat(batches.stream(), Stream.of(kept)).toList();
        }
    }

    synchronized Rows rows(Conversions conversions) {
        return new Rows(batches, isFull(), conversions);
    }

    private boolean isFull() {
        return rows >= MOST_ROWS || bytes >= MOST_BYTES;
    }
}
