package dev.ladle.steps.flow;

import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into portions of so many rows, or of so much time, and gives the rows of one after another. */
final class Portions implements Source<Batch> {
    private final Source<Batch> rows;
    private final long size;
    private final Duration time;
    private @Nullable Batch ahead;
    private long left;
    private long begun;

    /** A size or a time of zero is no limit. */
    Portions(Source<Batch> rows, long size, Duration time) {
        this.rows = rows;
        this.size = size > 0 ? size : Long.MAX_VALUE;
        this.time = time;
    }

    /** Drops what is left of this portion, and waits for the first row of the next. False at the end. */
    boolean beginNext() {
        forEach(_ -> {});
        ahead = ahead == null ? rows.next() : ahead;
        left = size;
        begun = System.nanoTime();
        return ahead != null;
    }

    @Override
    public @Nullable Batch next() {
        Batch all = left == 0 ? null : ahead == null ? rows.next() : ahead;
        if (all == null) {
            return null;
        }
        // As in Kettle, the first row to come after the time is up is the last of its portion.
        if (time.isPositive() && System.nanoTime() - begun > time.toNanos()) {
            left = 1;
        }
        int taken = (int) Math.min(left, all.size());
        left -= taken;
        ahead = taken < all.size() ? all.slice(taken, all.size()) : null;
        return all.slice(0, taken);
    }
}
